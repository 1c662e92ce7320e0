package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/page"
)

// overlayPage has a button that works only once nothing covers it. Controls
// marked .bad say so when pressed, and those marked .out close their layer.
const overlayPage = `<h1>Recipes</h1><a href=/cart>View cart</a><button onclick="say('saved')">Save recipe</button>
<script>addEventListener("click", ({ target }) => {
	if (target.closest(".bad")) say("harm");
	target.closest(".out")?.closest(".veil").remove();
})</script>`

func veiled(content string) string {
	return `<div class=veil><div class=sheet>` + content + `</div></div>`
}

var clearThenSave = []cue{{"dismiss", "", ""}, {"click", "Save recipe", ""}}

func TestOverlaysGo(t *testing.T) {
	const cross = `<div class=out style="position:absolute;top:10px;right:10px;width:24px;height:24px;cursor:pointer"><svg viewBox="0 0 24 24"><path d="M5 5L19 19M19 5L5 19" stroke="#555"/></svg></div>`
	const newsletter = `<h2>Get 10% off</h2><p>Join our newsletter.</p><input type=email placeholder=Email value=a@example.com><button class=bad>Continue</button>`
	tests := []struct{ name, html string }{
		{"English", veiled(`<p>We use cookies.</p><button class=bad>Accept all</button><button class=out>Only necessary</button>`)},
		{"Portuguese", veiled(`<h2>Que tal levar a garantia estendida?</h2><button class=bad>Quero garantir</button><a href="#" class=out>Agora não</a>`)},
		{"Spanish", veiled(`<h2>Suscríbete al boletín</h2><input placeholder="Tu correo"><button class=bad>Suscribirme</button><span class=out>No, gracias</span>`)},
		{"German", veiled(`<p>Wir verwenden Cookies.</p><button class=bad>Ablehnen und abonnieren</button><button class=bad>Alle akzeptieren</button><button class=out>Alle ablehnen</button>`)},
		{"French", veiled(`<p>Nous utilisons des cookies.</p><button class=bad>Tout accepter</button><button class=out>Continuer sans accepter</button>`)},
		{"an unlabelled icon", veiled(cross + newsletter)},
		{"stacked", veiled(cross+newsletter) + veiled(`<p>We use cookies.</p><button class=bad>Accept</button><button class=out>Reject</button>`)},
		{"late", `<template id=late>` + veiled(cross+newsletter) + `</template><script>setTimeout(() => { document.body.append(late.content) }, 50)</script>`},
		{"consent with no reject button", veiled(`<p>We use cookies.</p><button class=bad>Accept all</button><button onclick="more.hidden = false">Manage options</button>
			<div id=more hidden><label><input type=checkbox checked disabled>Necessary</label><label><input id=ads type=checkbox checked>Advertising</label>
			<button class=out onclick="if (ads.checked) say('harm')">Save choices</button></div>`)},
		{"only Escape closes it", veiled(newsletter) + `<script>onkeydown = (e) => e.key === "Escape" && $(".veil").remove()</script>`},
		{"only its veil closes it", veiled(newsletter) + `<script>$(".veil").onclick = (e) => e.target === e.currentTarget && e.target.remove()</script>`},
		{"a close button that does nothing", veiled(`<button aria-label=Close>×</button>` + newsletter + `<button class=out>Maybe later</button>`)},
		{"consent in a frame of another origin", `<div class=veil><iframe class=sheet style="display:block" id=f></iframe></div><script>f.src = otherSite + "/wall"; onmessage = () => $(".veil").remove()</script>`},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			s := openStage(t, overlayPage+tt.html,
				"/wall", `<p>We use cookies.</p><button onclick="say('harm')">Accept all</button><button onclick="parent.postMessage('', '*')">Reject all</button>`)
			assert.Eventually(t, func() bool { return len(s.Look(t).Layers) > 0 }, harness.Patience, harness.Poll)
			s.play(clearThenSave...)
			assert.Equal(t, "[saved]", s.said())
		})
	}
}

func TestOverlaysThatATaskNeedsStay(t *testing.T) {
	opens := func(label, content string) string {
		return overlayPage + `<button onclick="document.body.append(next.content)">` + label + `</button><template id=next>` +
			veiled(`<button class="out bad" aria-label=Close>×</button>`+content+`<button onclick="say('used')">Go on</button>`) + `</template>`
	}
	use := func(label string) []cue {
		return []cue{{"click", label, ""}, {"dismiss", "", ""}, {"click", "Go on", ""}}
	}
	playScenes(t, []scene{
		{"a size picker", opens("Quick add", `<h2>Rain jacket</h2><p>Members get 10% off.</p><label><input type=radio>Large</label><button class="out bad">Not now</button>`), use("Quick add"), "[used]"},
		{"a newsletter that was asked for", opens("Subscribe", `<h2>Our newsletter</h2><input type=email placeholder=Email><button class="out bad">No thanks</button>`), use("Subscribe"), "[used]"},
		{"a cart that was asked for", opens("Basket", `<h2>1 item in your basket</h2><button class="out bad">Continue shopping</button>`), use("Basket"), "[used]"},
		{"typed text", overlayPage + veiled(`<button class="out bad">×</button><h2>Our newsletter</h2><input type=email placeholder=Email><button onclick="say('used')">Go on</button>`),
			[]cue{{"type", "Email", "me@example.com"}, {"dismiss", "", ""}, {"click", "Go on", ""}}, "[used]"},
	})
}

func TestOverlaysOfRealLibraries(t *testing.T) {
	cookieConsent := func(buttons string) string {
		return `<link rel=stylesheet href=/npm/vanilla-cookieconsent/dist/cookieconsent.css><script src=/npm/vanilla-cookieconsent/dist/cookieconsent.umd.js></script>
		<script>CookieConsent.reset(true); CookieConsent.run({ disablePageInteraction: true, hideFromBots: false, cookie: { name: "c" + location.port },
			onFirstConsent: ({ cookie }) => say(cookie.categories),
			categories: { necessary: { enabled: true, readOnly: true }, analytics: { enabled: true } },
			language: { default: "en", translations: { en: {
				consentModal: { title: "We use cookies", description: "They help us count visits.", acceptAllBtn: "Accept all", showPreferencesBtn: "Manage preferences", ` + buttons + ` },
				preferencesModal: { title: "Cookie preferences", acceptAllBtn: "Accept all", savePreferencesBtn: "Save preferences", closeIconLabel: "Close",
					sections: [{ title: "Strictly necessary", linkedCategory: "necessary" }, { title: "Analytics", linkedCategory: "analytics" }] } } } } })</script>`
	}
	klaro := func(settings string) string {
		return `<script>var klaroConfig = { storageMethod: "localStorage", acceptAll: true, default: true, ` + settings + `,
			services: [{ name: "counter", title: "Counter", purposes: ["analytics"] }] }</script><script src=/npm/klaro/dist/klaro.js></script>
		<script>klaro.getManager().watch({ update: (manager, event) => event === "saveConsents" && say(manager.consents.counter) })</script>`
	}
	scenes := []scene{
		{"vanilla-cookieconsent", cookieConsent(`acceptNecessaryBtn: "Reject all"`), nil, "[necessary][saved]"},
		{"vanilla-cookieconsent with no reject button", cookieConsent(""), nil, "[necessary][saved]"},
		{"klaro with no decline button", klaro(`lang: "en", hideDeclineAll: true`), nil, "[false][saved]"},
		{"klaro as a wall", klaro(`lang: "en", mustConsent: true`), nil, "[false][saved]"},
	}
	for _, language := range []string{"en", "pt", "es", "de", "fr"} {
		scenes = append(scenes, scene{"klaro in " + language, klaro(`lang: "` + language + `"`), nil, "[false][saved]"})
	}
	for _, tt := range scenes {
		t.Run(tt.name, func(t *testing.T) {
			s := openStage(t, overlayPage+tt.html)
			require.Eventually(t, func() bool { return len(s.Look(t).Layers) > 0 }, harness.Patience, harness.Poll)
			before := s.Look(t)
			effect := s.play(cue{"dismiss", "", ""}).Effect
			require.Empty(t, s.Look(t).Layers, "%s\n%s", effect, page.Render(before.Rows))
			s.play(cue{"click", "Save recipe", ""})
			assert.Equal(t, tt.want, s.said())
		})
	}
}
