package planner

// This file holds the words for places, counts and comparisons.

var (
	// ordinals and cardinals start at one.
	ordinals = []vocabulary{
		phrases("first", "primeiro,primeira", "primer,primero,primera", "erste,ersten,erstes", "premier,première"),
		phrases("second", "segundo,segunda", "zweite,zweiten,zweites", "deuxième"),
		phrases("third", "terceiro,terceira", "tercer,tercero,tercera", "dritte,dritten,drittes", "troisième"),
		phrases("fourth", "quarto,quarta", "cuarto,cuarta", "vierte,vierten,viertes", "quatrième"),
		phrases("fifth", "quinto,quinta", "fünfte,fünften,fünftes", "cinquième"),
		phrases("sixth", "sexto,sexta", "sechste,sechsten,sechstes", "sixième"),
		phrases("seventh", "sétimo,sétima", "séptimo,séptima", "siebte,siebten,siebtes", "septième"),
		phrases("eighth", "oitavo,oitava", "octavo,octava", "achte,achten,achtes", "huitième"),
		phrases("ninth", "nono,nona", "noveno,novena", "neunte,neunten,neuntes", "neuvième"),
		phrases("tenth", "décimo,décima", "zehnte,zehnten,zehntes", "dixième"),
	}
	cardinals = []vocabulary{
		phrases("one"),
		phrases("two", "dois,duas", "zwei", "deux"),
		phrases("three", "três", "drei", "trois"),
		phrases("four", "quatro", "cuatro", "vier", "quatre"),
		phrases("five", "cinco", "fünf", "cinq"),
	}
	final = phrases("last", "último,última", "letzte,letzten,letztes", "dernier,dernière")

	every     = phrases("all,every", "todos,todas", "alle", "tous,toutes")
	excepting = phrases("except,but,not,other than,apart from", "exceto,menos", "excepto,salvo", "außer", "sauf")

	// These are what an ordinal may count.
	listed = phrases(
		"result,item,product,entry,row,one,link,button,post,email,message,article,offer,video,hit",
		"resultado,produto,linha,botão,mensagem,artigo", "producto,fila,enlace,botón,mensaje,artículo",
		"ergebnis,treffer,produkt,eintrag,zeile,nachricht,artikel", "résultat,produit,ligne,lien,bouton",
	)
	textAreas    = phrases("text area,textarea", "área de texto", "zone de texte")
	textBoxes    = phrases("textbox,text box,input,field", "campo", "feld,textfeld", "champ")
	checkboxes   = phrases("checkbox,check box", "caixa de seleção", "casilla", "kontrollkästchen", "case à cocher")
	radioButtons = phrases("radio", "optionsfeld")
	wordNoun     = phrases("word", "palavra", "palabra", "wort", "mot")

	cheapest = phrases("cheapest,least expensive,lowest price,lowest priced", "mais barato,mais barata", "más barato,más barata", "günstigste,günstigsten,billigste,billigsten", "moins cher,moins chère")
	dearest  = phrases("most expensive,priciest,highest price,highest priced", "mais caro,mais cara", "más caro,más cara", "teuerste,teuersten", "plus cher,plus chère")
	shortest = phrases("shortest,fastest,quickest", "mais curto,mais curta,mais rápido,mais rápida", "más corto,más corta,más rápido,más rápida", "kürzeste,kürzesten,schnellste,schnellsten", "plus court,plus courte,plus rapide")
	longest  = phrases("longest,slowest", "mais longo,mais longa", "más largo,más larga", "längste,längsten", "plus long,plus longue")
	smallest = phrases("smallest,lowest", "menor", "kleinste,kleinsten", "plus petit,plus petite")
	greatest = phrases("greatest,largest,biggest,highest", "maior", "mayor", "größte,größten", "plus grand,plus grande")

	// raising and lowering name a stepper's buttons.
	raising  = phrases("increase,increment", "aumentar", "erhöhen", "augmenter")
	lowering = phrases("decrease,decrement,minus", "diminuir", "disminuir", "verringern", "diminuer")
)
