package rank

import (
	"slices"
	"strings"

	"passo/host/internal/words"
)

// A topic is something that most sites offer, each under a name of its own.
type topic struct {
	// about describes it to the embedder, which matches goals that use none of its names.
	about string
	// The names, by language and separated by commas.
	en, pt, es, de, fr string
}

var topics = []topic{
	{
		about: "search the site for something",
		en:    "search, find, look up, look for, keyword, query",
		pt:    "buscar, busca, pesquisar, pesquisa, procurar, procure",
		es:    "buscar, busca, búsqueda, buscador",
		de:    "suche, suchen, suchbegriff",
		fr:    "recherche, rechercher, chercher, cherche",
	},
	{
		about: "log in to my account",
		en:    "log in, login, log on, sign in, signin, username, user name",
		pt:    "entrar, login, iniciar sessão, usuário",
		es:    "iniciar sesión, acceder, ingresar, usuario",
		de:    "anmelden, anmeldung, einloggen, benutzername",
		fr:    "connexion, se connecter, connectez, identifiant",
	},
	{
		about: "log out of my account",
		en:    "log out, logout, log off, sign out",
		pt:    "sair, terminar sessão",
		es:    "cerrar sesión, salir",
		de:    "abmelden, ausloggen",
		fr:    "déconnexion, se déconnecter",
	},
	{
		about: "register a new account",
		en:    "register, registration, sign up, signup, create account, create an account, new account, join",
		pt:    "cadastro, cadastrar, cadastre, criar conta, registar",
		es:    "registro, registrarse, regístrate, crear cuenta",
		de:    "registrieren, registrierung, konto erstellen",
		fr:    "inscription, s'inscrire, créer un compte",
	},
	{
		about: "my password",
		en:    "password, passwd, pwd, passphrase",
		pt:    "senha, palavra-passe",
		es:    "contraseña",
		de:    "passwort, kennwort",
		fr:    "mot de passe",
	},
	{
		about: "recover a forgotten password, cannot access my account",
		en:    "forgot, forgotten, lost password, lost your password, reset, recover, recovery",
		pt:    "esqueci, esqueceu, recuperar",
		es:    "olvidé, olvidaste, olvidado, recuperar",
		de:    "vergessen, zurücksetzen",
		fr:    "oublié, perdu, réinitialiser",
	},
	{
		about: "e-mail address",
		en:    "email, e-mail, mail",
		pt:    "e-mail",
		es:    "correo",
		de:    "e-mail",
		fr:    "courriel",
	},
	{
		about: "subscribe to news and updates by e-mail",
		en:    "newsletter, subscribe, mailing list",
		pt:    "assinar, assine, novidades",
		es:    "boletín, suscribirse, suscríbete",
		de:    "abonnieren",
		fr:    "s'abonner, infolettre, lettre d'information",
	},
	{
		about: "contact us, write or speak to someone",
		en:    "contact, contactus, get in touch, customer service",
		pt:    "contato, contacto, fale conosco, atendimento",
		es:    "contacto, contactar, contáctenos",
		de:    "kontakt, kundenservice",
		fr:    "contact, contacter, contactez",
	},
	{
		about: "write a message, comment or review",
		en:    "message, comment, review, feedback, opinion, enquiry, inquiry, reply",
		pt:    "mensagem, comentário, avaliação",
		es:    "mensaje, comentario, opinión",
		de:    "nachricht, kommentar, bewertung",
		fr:    "message, commentaire, avis",
	},
	{
		about: "help, answers to frequently asked questions",
		en:    "help, faq, faqs, frequently asked, common questions, support",
		pt:    "ajuda, dúvidas, perguntas frequentes",
		es:    "ayuda, preguntas frecuentes",
		de:    "hilfe, häufige fragen",
		fr:    "aide, questions fréquentes, foire aux questions",
	},
	{
		about: "about us: who we are, the company and its team",
		en:    "about us, aboutus, about, who we are, our story, our company, our team",
		pt:    "sobre, quem somos",
		es:    "acerca de, quiénes somos, sobre nosotros",
		de:    "über uns, unternehmen, impressum",
		fr:    "à propos, qui sommes-nous, équipe",
	},
	{
		about: "privacy policy, use of personal data",
		en:    "privacy, personal data, data protection",
		pt:    "privacidade, dados pessoais",
		es:    "privacidad, datos personales, protección de datos",
		de:    "datenschutz, datenschutzerklärung",
		fr:    "confidentialité, données personnelles, vie privée",
	},
	{
		about: "terms and conditions, the legal user agreement",
		en:    "terms, conditions, legal, user agreement, tos",
		pt:    "termos, condições",
		es:    "términos, condiciones, aviso legal",
		de:    "agb, nutzungsbedingungen, geschäftsbedingungen",
		fr:    "conditions générales, cgv, cgu, mentions légales",
	},
	{
		about: "jobs and careers, work for the company",
		en:    "jobs, careers, hiring, vacancies, employment, work with us, work for us",
		pt:    "vagas, carreiras, trabalhe conosco",
		es:    "empleo, trabaja con nosotros",
		de:    "karriere, stellenangebote",
		fr:    "emploi, recrutement, carrières",
	},
	{
		about: "shipping cost and delivery time of a parcel",
		en:    "shipping, delivery, postage",
		pt:    "frete, entrega, envio",
		es:    "envío, entrega",
		de:    "versand, versandkosten, lieferung",
		fr:    "livraison, frais de port",
	},
	{
		about: "return an item for a refund or exchange",
		en:    "returns, refund, exchanges",
		pt:    "devolução, devoluções, trocas, reembolso",
		es:    "devolución, devoluciones, reembolso",
		de:    "rückgabe, retoure, widerruf, widerrufsrecht",
		fr:    "retours, remboursement",
	},
	{
		about: "track an order, where my purchase is now",
		en:    "track, tracking, order status, my orders, order history",
		pt:    "rastrear, rastreio, meus pedidos",
		es:    "seguimiento, mis pedidos",
		de:    "sendungsverfolgung, bestellstatus, bestellungen",
		fr:    "suivi, mes commandes",
	},
	{
		about: "the shopping cart with the items I am buying",
		en:    "cart, basket, bag, trolley",
		pt:    "carrinho, sacola, cesto",
		es:    "carrito, cesta, bolsa",
		de:    "warenkorb",
		fr:    "panier",
	},
	{
		about: "check out and pay",
		en:    "checkout, check out, pay, payment",
		pt:    "finalizar compra, pagar, pagamento",
		es:    "tramitar pedido, pagar, pago",
		de:    "kasse, bezahlen, zahlung",
		fr:    "commander, payer, paiement",
	},
	{
		about: "quantity, how many units",
		en:    "quantity, qty, amount, units, how many",
		pt:    "quantidade, qtd, unidades",
		es:    "cantidad, unidades",
		de:    "menge, anzahl, stück",
		fr:    "quantité, qté",
	},
	{
		about: "wish list of saved favourites",
		en:    "wish list, wishlist, favorites, favourites",
		pt:    "favoritos, lista de desejos",
		es:    "favoritos, lista de deseos",
		de:    "merkzettel, wunschliste, favoriten",
		fr:    "favoris, liste d'envies",
	},
	{
		about: "find a store or branch near me",
		en:    "store locator, store finder, find a store, stores, locations, branches",
		pt:    "lojas, nossas lojas",
		es:    "tiendas, sucursales",
		de:    "filialen, filialfinder, standorte",
		fr:    "magasins, boutiques",
	},
	{
		about: "site map, an index of all pages",
		en:    "sitemap, site map, site index",
		pt:    "mapa do site",
		es:    "mapa del sitio, mapa web",
		de:    "seitenübersicht",
		fr:    "plan du site",
	},
	{
		about: "advertise or sponsor on the site",
		en:    "advertise, advertising, advertisers, media kit, sponsor",
		pt:    "anuncie, publicidade",
		es:    "publicidad, anunciarse",
		de:    "werbung, werben, mediadaten",
		fr:    "publicité, annonceurs",
	},
	{
		about: "change settings and preferences",
		en:    "settings, preferences",
		pt:    "configurações, definições, preferências",
		es:    "ajustes, configuración, preferencias",
		de:    "einstellungen",
		fr:    "paramètres, réglages, préférences",
	},
	{
		about: "prices and plans",
		en:    "pricing, prices, plans",
		pt:    "preços, planos",
		es:    "precios, planes",
		de:    "preise, tarife",
		fr:    "tarifs, prix",
	},
	{
		about: "press and media news",
		en:    "press, newsroom",
		pt:    "imprensa",
		es:    "prensa",
		de:    "presse",
		fr:    "presse",
	},
	{
		about: "gift cards and vouchers",
		en:    "gift card, gift certificate, voucher",
		pt:    "vale-presente",
		es:    "tarjeta regalo",
		de:    "gutschein",
		fr:    "carte cadeau",
	},
	{
		about: "discount or promo code",
		en:    "coupon, promo code, discount code",
		pt:    "cupom",
		es:    "cupón, código promocional",
		de:    "rabattcode, gutscheincode",
		fr:    "code promo",
	},
	{
		about: "phone number",
		en:    "phone, telephone, mobile, tel",
		pt:    "telefone, celular",
		es:    "teléfono, móvil",
		de:    "telefon, handy",
		fr:    "téléphone, portable",
	},
	{
		about: "delete or remove it",
		en:    "delete, remove, trash",
		pt:    "excluir, apagar, remover",
		es:    "eliminar, borrar, quitar",
		de:    "löschen, entfernen",
		fr:    "supprimer, retirer",
	},
}

// A topicSet has one bit for each of the topics.
type topicSet uint64

func (s topicSet) has(i int) bool { return s&(1<<i) != 0 }

type name struct {
	words []string
	topic int
}

// names lists the topics' names by their first word.
var names = func() map[string][]name {
	index := map[string][]name{}
	for i, t := range topics {
		for phrase := range strings.SplitSeq(strings.Join([]string{t.en, t.pt, t.es, t.de, t.fr}, ","), ",") {
			stems := words.Stems(phrase)
			index[stems[0]] = append(index[stems[0]], name{stems, i})
		}
	}
	return index
}()

// topicsIn returns the topics that a run of stems names.
func topicsIn(stems []string) (set topicSet) {
	for i, stem := range stems {
		for _, name := range names[stem] {
			if end := i + len(name.words); end <= len(stems) && slices.Equal(stems[i:end], name.words) {
				set |= 1 << name.topic
			}
		}
	}
	return set
}
