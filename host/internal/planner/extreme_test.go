package planner

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPricesAndDurationsAreRead(t *testing.T) {
	for text, want := range map[string]float64{"$1,299.50": 1299.5, "R$ 1.299,90 à vista": 1299.9, "1.299 €": 1299, "Only £7.": 7} {
		got, ok := price(text)
		assert.True(t, ok, text)
		assert.InDelta(t, want, got, 0.001, text)
	}
	for text, want := range map[string]float64{"14h 18m": 858, "2h30": 150, "45 min": 45, "1 hour 5 minutes": 65} {
		got, ok := minutes(text)
		assert.True(t, ok, text)
		assert.InDelta(t, want, got, 0.001, text)
	}
}

func TestTheCheapestIsOfTheKindThatTheTaskNames(t *testing.T) {
	shop := view("Shop", button("Add", "Steel kettle · $40.00"), button("Add", "Mug · $4.00"), button("Add", "Glass kettle · $25.50"))
	assert.Equal(t, click(3), newScene(t, "Add the cheapest kettle").turn(shop, chooses("click Add")).Action)
	assert.Equal(t, click(1), newScene(t, "Add the most expensive kettle").turn(shop, chooses("click Add")).Action)
}

func TestTheCheapestIsNoAccessoryAndCanBeBought(t *testing.T) {
	shop := view("Shop", button("Add", "Kettle descaler · $3.00"), button("Add", "Tin kettle · $9.00 · Sold out"),
		button("Add", "Steel kettle, 2 l · $20.00"), button("Add", "Glass kettle · $25.50"))
	assert.Equal(t, click(3), newScene(t, "Add the cheapest kettle to my bag").turn(shop, chooses("click Add")).Action)

	loja := view("Loja", button("Adicionar", "Filtro para cafeteira · R$ 9,90"), button("Adicionar", "Cafeteira Sol · R$ 99,90"))
	assert.Equal(t, click(2), newScene(t, "Adicione a cafeteira mais barata").turn(loja, chooses("click Adicionar")).Action)
}

func TestOutdoneButtonsAreNotOffered(t *testing.T) {
	s := newScene(t, "Book the fastest train on 10/11/2030")
	s.turn(view("Trains", button("Book for $30", "10:11 · 3h 5m"), button("Book for $70", "12:40 · 1h 50m")), chooses("click Book for $70"))
	assert.Equal(t, []string{"click Book for $70"}, s.moves())
}

func TestNothingIsComparedWhileAMeasureIsMissing(t *testing.T) {
	s := newScene(t, "Book the fastest train")
	s.turn(view("Trains", button("Book for $30", "Slow line · 3h 5m"), button("Book for $70", "Coast line")), chooses("click Book for $70"))
	assert.Len(t, s.moves(), 2)
}
