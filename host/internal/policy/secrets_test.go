package policy

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"passo/protocol"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func TestHide(t *testing.T) {
	for written, want := range map[string]string{
		`Log in as sam, my password is hunter2.`:                     `Log in as sam, my password is SECRET_1.`,
		`The password is swordfish and the user is sam`:              `The password is SECRET_1 and the user is sam`,
		`Enter the username "ann" and the password "a b" and log in`: `Enter the username "ann" and the password "SECRET_1" and log in`,
		`Sign in with user sam and password swordfish`:               `Sign in with user sam and password SECRET_1`,
		`Change my password from Old-1 to N3w!`:                      `Change my password from SECRET_1 to SECRET_2`,
		`My password for shop.example is Tr0ub4dor`:                  `My password for shop.example is SECRET_1`,
		`password:abc123 then search`:                                `password:SECRET_1 then search`,
		`Pay with 4111 1111 1111 1111, CVV 123`:                      `Pay with SECRET_1, CVV SECRET_2`,
		`The verification code is 482913`:                            `The verification code is SECRET_1`,
		`Troque minha senha para Jabuti#9`:                           `Troque minha senha para SECRET_1`,
		`Mi contraseña es perro`:                                     `Mi contraseña es SECRET_1`,
		`Mein Passwort lautet „grün 7“`:                              `Mein Passwort lautet „SECRET_1“`,
		`Mon mot de passe est « chat42 »`:                            `Mon mot de passe est « SECRET_1 »`,
		`Mot de passe : chat42`:                                      `Mot de passe : SECRET_1`,
	} {
		assert.Equal(t, want, Hide(written))
		assert.Equal(t, want, Hide(want), "hiding twice")
	}
	for _, plain := range []string{
		`Find a password manager under $30`, `Search for "password manager"`, `Reset my password`, `My password is wrong`,
		`Reset the password for sam@mail.example`, `Change my password on shop.example`, `Apply the promo code ROAST15`,
		`Pin "Groceries" to the top`, `Track order 4111111111111112`, `Open the password settings and click Save`,
	} {
		assert.Equal(t, plain, Hide(plain))
	}
}

func TestSecretComesBackWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		secret := rapid.StringMatching(`[a-zA-Z]{2,8}[0-9][a-zA-Z0-9#$%&*+_!-]{3,12}`).Draw(t, "secret")
		lead := rapid.SampledFrom([]string{"password is ", "password ", "senha: ", "Passwort = ", "contraseña es "}).Draw(t, "lead")
		var secrets Secrets
		assert.NotContains(t, secrets.Hide("Use "+lead+secret+", then go on"), secret)
		back, known := secrets.Reveal("SECRET_1")
		assert.True(t, known)
		assert.Equal(t, secret, back)

		echo, _ := sketch("text:x")
		echo.Rows[0].Text = "You typed " + secret
		assert.Equal(t, "You typed SECRET_1", secrets.ScrubPage(echo).Rows[0].Text)
	})
}

func FuzzHide(f *testing.F) {
	f.Add(`password: "a" to 'b', pin=1234 « » 4111111111111111`)
	f.Fuzz(func(t *testing.T, written string) {
		var secrets Secrets
		if hidden := secrets.Hide(written); len(secrets.values) == 0 {
			assert.Equal(t, written, hidden)
		}
	})
}

func TestValuesMaskSecrets(t *testing.T) {
	now, row := sketch("form|text:Total $9.00|field:Name=Sam|checkbox:Gift=x|checkbox:News|>card:Card|submit:Pay")
	action := protocol.Action{Verb: protocol.VerbType, ID: row.ID, Value: "4111", Submit: true}
	assert.Equal(t, []string{"Name: Sam", "Gift: checked", "Card: " + Masked, "page: Total $9.00"}, Describe(now, action).Values)
	assert.Equal(t, Masked, Shown(now, action).Value)
}

func TestWall(t *testing.T) {
	const login = "heading:Sign in|form|field:Email|password:Password|submit:Sign in|end|link:Forgot password?=forgot"
	tests := []struct {
		name, page, task string
		want             Hurdle
	}{
		{"login page", login, "Show my orders", SignIn},
		{"login in a modal", "link:Rakes=a|link:Spades=b|link:Hoes=c|dialog|password:Senha|button:Entrar", "Show my orders", SignIn},
		{"task with credentials", login, "Log in as sam with SECRET_1", NoHurdle},
		{"task about the password", login, "Reset my password", NoHurdle},
		{"filled by the browser", "heading:Sign in|form|password:Password=x|submit:Sign in", "Show my orders", NoHurdle},
		{"login beside content", "heading:Rakes|link:Rakes=a|button:Add to cart|heading:Members|form|password:Password|submit:Log in", "Add a rake", NoHurdle},
		{"settings", "heading:Profile|form|field:Name|password:New password|submit:Save", "Rename me", NoHurdle},
		{"one-time code", "heading:Check your phone|form|code:Code|submit:Verify", "Show my orders", Code},
		{"challenge page", "heading:One more step|frame:https://guard.example|checkbox:I'm not a robot", "Show my orders", Captcha},
		{"challenge in an empty form", "form|field:Name|checkbox:I'm not a robot|submit:Send", "Write to them", NoHurdle},
		{"article on challenges", "heading:What is a CAPTCHA?|link:CAPTCHA=wiki", "Read it", NoHurdle},
	}
	for _, tt := range tests {
		now, _ := sketch(tt.page)
		assert.Equal(t, tt.want, Wall(now, tt.task), tt.name)
	}
}

func TestASecretIsMaskedWhereverAPageRepeatsIt(t *testing.T) {
	const secret, serial = "Tr0ub4dor-77", "4111111111111111"
	s := new(Secrets)
	hidden := s.Keep(secret)
	rows := []protocol.Row{{Column: secret, Options: []string{"Use " + secret}}}
	assert.Equal(t, protocol.Row{Column: hidden, Options: []string{"Use " + hidden}}, s.ScrubPage(protocol.Snapshot{Rows: rows}).Rows[0])
	assert.Equal(t, "Use "+secret, rows[0].Options[0], "the page itself is as it was")

	s.Entered()
	list := func(repeated, labelled string) []protocol.List {
		return []protocol.List{{
			Heading: "For " + repeated, Fields: []protocol.Field{{Label: "Note"}, {Label: "Password"}, {Label: "Serial"}},
			Records: [][]string{{"is " + repeated, labelled, serial}}, Facts: []protocol.Fact{{Label: "Hint", Value: repeated}},
		}}
	}
	got := list(secret, "WifiKey4455")
	s.ScrubLists(got)
	assert.Equal(t, list(hidden, Masked), got)
}
