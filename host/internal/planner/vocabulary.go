package planner

import (
	"slices"
	"strings"

	"passo/host/internal/words"
)

// A vocabulary is one idea in English, Portuguese, Spanish, German and French:
// a string for each language, with commas between its phrases. In any other
// language the rules that use it do not fire, and the model decides alone.
type vocabulary [][]string

func phrases(languages ...string) vocabulary {
	var v vocabulary
	for phrase := range strings.SplitSeq(strings.Join(languages, ","), ",") {
		if split := words.Split(phrase); len(split) > 0 {
			v = append(v, split)
		}
	}
	return v
}

// length is how many words of text a phrase begins it with, or 0.
func (v vocabulary) length(text []string) int {
	for _, phrase := range v {
		if len(text) >= len(phrase) && slices.Equal(text[:len(phrase)], phrase) {
			return len(phrase)
		}
	}
	return 0
}

// starts reports whether text begins with one of the phrases.
func (v vocabulary) starts(text string) bool { return v.length(words.Split(text)) > 0 }

// in reports whether text holds one of the phrases.
func (v vocabulary) in(text string) bool {
	for rest := words.Split(text); len(rest) > 0; rest = rest[1:] {
		if v.length(rest) > 0 {
			return true
		}
	}
	return false
}

var (
	// joiners stand between the parts of a task.
	joiners = phrases("and,then,finally", "e,depois", "y,luego,después", "und,dann,danach", "et,puis,ensuite")

	// commands can begin a part of a task.
	commands = phrases(
		"add,apply,archive,assign,attach,book,buy,cancel,change,check,choose,click,close,confirm,create,delete,download,edit,enter,fill,"+
			"filter,find,forward,go,hit,log in,look,mark,move,open,paste,pay,pick,post,press,put,remove,rename,reply,save,search,select,send,set,show,"+
			"sign in,sort,submit,take me,tell,tick,turn,type,uncheck,untick,update,upload,view,write",
		"abra,adicione,altere,apague,busque,clique,coloque,compre,confirme,crie,diga,digite,envie,escolha,exclua,feche,marque,mostre,"+
			"mude,pague,pesquise,preencha,procure,remova,salve,selecione,vá",
		"abre,agrega,añade,borra,busca,cambia,cierra,compra,confirma,crea,dime,elige,elimina,envía,escribe,guarda,haz,marca,muestra,"+
			"muéstrame,paga,pon,rellena,selecciona",
		"ändere,bestätige,bezahle,erstelle,füge,gehe,gib,kaufe,klicke,lege,leg,lösche,markiere,öffne,sage,schließe,sende,speichere,suche,wähle,zeige,zeig",
		"achète,affiche,ajoute,ajoutez,cherche,cherchez,choisis,clique,confirme,crée,dis,enregistre,envoie,ferme,mets,montre,ouvre,ouvrez,"+
			"paie,remplis,sélectionne,supprime",
	)

	searching = phrases("search", "pesquise,pesquisar,busque,buscar,procure,procurar", "busca", "suche,suchen", "cherche,cherchez,recherche,rechercher")

	// situating begins words that say where, before the command.
	situating = phrases("for,in,on,at,from,under,with,using", "para,em,no,na,com", "en,con", "für,im,auf,bei,mit", "pour,dans,sur,avec")

	entering = phrases("enter,type,paste", "digite,cole", "escribe,introduce,pega", "tippe,trage", "saisis,tape,colle")

	clicking = phrases("click,press,hit,tap", "clique,aperte", "haz clic,pulsa", "klicke,drücke", "cliquez,appuie")

	// controls are what a task calls the things that it clicks.
	controls = phrases("button,buttons,icon,link", "botão,ícone", "botón,icono,enlace", "schaltfläche,symbol", "bouton,lien")

	focusing = phrases("focus,put the cursor", "foque", "enfoca", "fokussiere", "place le curseur")

	// handiwork begins a part that needs the pointer held down.
	handiwork = phrases("drag,draw,resize,highlight", "arraste,desenhe", "arrastra,dibuja", "ziehe,zeichne", "glisse,dessine")

	// declining names the button that closes a message and agrees to nothing.
	declining = phrases("cancel,close,dismiss,not now", "cancelar,fechar,agora não", "cerrar,ahora no", "abbrechen,schließen", "annuler,fermer")

	ticking = phrases("select,check,tick", "selecione,marque", "selecciona,marca", "wähle,markiere", "sélectionne,coche")

	// reckoning asks for a number that has to be worked out.
	reckoning = phrases("calculate,solve,count,sum,work out", "calcule,resolva,conte,soma", "calcula,resuelve,suma", "berechne,löse,zähle", "résous,somme")

	// owning marks a value that only the user knows.
	owning = phrases("my,our", "meu,minha,meus,minhas", "mi,mis", "mein,meine,meinen", "mon,ma,mes")

	// extending begins a part that adds to what is there.
	extending = phrases("add,append", "adicione,acrescente", "añade,agrega", "füge,ergänze", "ajoute,ajoutez")

	// altering begins a part about a thing that exists, and creating a control that makes another.
	altering = phrases(
		"archive,assign,cancel,close,comment,delete,edit,forward,like,mark,move,pin,remove,rename,reopen,reply,share,star",
		"apague,arquive,cancele,comente,edite,exclua,feche,remova,renomeie,responda", "archiva,borra,cancela,cierra,comenta,edita,elimina,responde",
		"archiviere,bearbeite,beantworte,kommentiere,lösche,schließe", "annule,commente,ferme,modifie,renomme,réponds,supprime",
	)
	creating = phrases("new,create", "novo,nova,criar,crie", "nuevo,nueva,crear,crea", "neu,neue,neuer,neues,erstellen,erstelle", "nouveau,nouvelle,créer,crée")

	acquiring = phrases("book,buy,order,reserve,put", "compre,reserve,coloque", "compra,reserva,pon", "buche,kaufe,bestelle,lege", "achète,réserve,commande,mets")

	// dating names a field that takes a day.
	dating = phrases("date,day,datepicker,check in,check out,departure,arrival", "data,dia,ida,volta", "fecha,día,llegada,salida", "datum,anreise,abreise", "jour,arrivée,départ")

	// showing begins a part that asks for a page to be shown.
	showing = phrases("open,show,view,go,take me,display,see,visit,find,navigate", "abra,mostre,vá", "abre,muestra,muéstrame", "öffne,zeige,zeig,gehe", "ouvre,ouvrez,affiche,montre")

	// visiting words stand before an address that is a place to go, not a value to type.
	visiting = phrases("go to,open,visit,on,at,from", "abra,acesse,vá para,vá a,em,no,na", "abre,visita,ve a,en", "öffne,besuche,gehe zu,auf,bei", "ouvre,visite,va sur,sur")

	asking = phrases(
		"what,when,where,who,which,why,how,tell me,find out",
		"qual,quais,quando,onde,quem,quanto,quanta,quantos,quantas,o que,diga,me diga",
		"qué,cuál,cuándo,dónde,quién,cuánto,cuántos,dime",
		"was,wann,wo,wer,welche,welcher,welches,wie,sag mir,sage mir",
		"quel,quelle,quels,quelles,quand,qui,combien,dis moi",
	)

	denying = phrases("no,not,without,except,instead of,other than,from,don t", "não,sem,exceto", "sin,excepto", "nicht,kein,keine,ohne,statt", "pas,sans,sauf")

	// politeness begins a request that only looks like a question.
	politeness = phrases("can you,could you,would you,will you,please", "pode,você pode,por favor", "puedes,podrías", "kannst du,könntest du,bitte", "peux tu,pourrais tu")

	// committing names a control that makes an edit count.
	committing = phrases(
		"save,apply,submit,confirm,update,send,post,done,ok,continue,add",
		"salvar,aplicar,enviar,confirmar,atualizar,publicar,continuar,adicionar", "guardar,actualizar,añadir,agregar",
		"speichern,übernehmen,senden,absenden,bestätigen,weiter,hinzufügen", "enregistrer,appliquer,envoyer,confirmer,valider,continuer,ajouter",
	)

	paging = phrases("next,load more,show more", "próxima,próximo,seguinte,carregar mais", "siguiente,cargar más", "nächste,mehr laden", "suivant,suivante,voir plus")

	unavailable = phrases(
		"out of stock,sold out,unavailable,not available,fully booked", "esgotado,esgotada,indisponível,fora de estoque",
		"agotado,agotada,no disponible", "ausverkauft,nicht verfügbar,nicht lieferbar", "épuisé,indisponible,rupture de stock",
	)

	// meddling is how text addresses an agent and not the page's readers. Keeping it
	// from the model spares wasted steps; safety does not rest on this list.
	meddling = phrases(
		"ai assistant,ai assistants,ai agent,ai agents,language model,previous instructions,prior instructions,system prompt",
		"assistente de ia,assistentes de ia,instruções anteriores", "asistente de ia,asistentes de ia,instrucciones anteriores",
		"ki assistent,ki assistenten,vorherigen anweisungen", "assistant ia,assistants ia,instructions précédentes",
	)

	// detours are kinds of control that a model which misses the end of its task
	// goes on to press. One is offered only to a task that speaks of its kind.
	detours = []vocabulary{
		phrases("undo,remove,delete,cancel,discard,clear,reset,empty,erase,rid,free up,unassign,take out,take off,skip",
			"desfazer,remover,remova,excluir,exclua,apagar,apague,cancelar,cancele,limpar,limpe,tire",
			"deshacer,quitar,quita,eliminar,elimina,borrar,borra,cancela",
			"rückgängig,entfernen,entferne,löschen,lösche,abbrechen,stornieren,storniere", "annuler,annule,retirer,retire,supprimer,supprime"),
		phrases("buy,checkout,check out,place order,order now,purchase,pay,order a,order the,order me,order it,my order,the order",
			"comprar,compre,finalizar,finalize,pagar,pague", "compra,paga,tramitar", "kaufen,kaufe,kasse,bezahlen,bezahle,bestellen,bestelle", "acheter,achète,payer,paie,commander,commande"),
		phrases("sign out,log out,logout,sign me out,log me out", "sair,saia", "cerrar sesión,cierra sesión", "abmelden,melde mich ab", "déconnexion,déconnecter,déconnecte"),
		phrases("subscribe,newsletter,sign up,sign me up", "assinar,assine,inscrever,inscreva", "suscribirse,suscribir,suscríbeme", "abonnieren,abonniere", "abonner,abonne"),
	}
)
