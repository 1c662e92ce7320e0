package outline

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/host/internal/plan/mockup"
	"passo/protocol"
)

func TestAPageIsCutIntoZonesRecordsAndForms(t *testing.T) {
	covered := mockup.Button("Under a dialog")
	covered.Covered = true
	o := Of(mockup.Page("Loans", slices.Concat(
		[]protocol.Row{mockup.Entry("Home"), mockup.Says("heading", "My loans"), mockup.Textbox("Note", ""), mockup.Submit("Save"), covered},
		mockup.Records("Renew", "Salt", "Cold Harbour"))...))
	var zones []Zone
	for _, item := range o.Items {
		zones = append(zones, item.Zone)
	}
	assert.Equal(t, []Zone{Navigation, Text, Field, Action, InRecord, InRecord, InRecord, InRecord}, zones)
	assert.Equal(t, "My loans", o.Name())
	assert.Equal(t, []*Item{o.Item(4)}, o.Item(3).Of.Senders)
	assert.Equal(t, "Cold Harbour", o.Lists[0].Records[1].Text)
	assert.Equal(t, `"Renew" (Cold Harbour)`, o.Item(9).Named())
}

func TestAnItemIsFoundAgainOnlyBeyondDoubt(t *testing.T) {
	old := Of(mockup.Page("Loans", mockup.Records("Renew", "Salt", "Stone")...)).Item(4)
	old.ID = 99
	assert.Equal(t, 2, Of(mockup.Page("Loans", mockup.Records("Renew", "Stone", "Salt")...)).Again(old).ID)
	assert.Nil(t, Of(mockup.Page("Loans", mockup.Records("Renew", "Stone", "Stone")...)).Again(old))
}

func TestAButtonThatFloatsOverItsFormSendsIt(t *testing.T) {
	save := mockup.Submit("Save")
	save.Layer = 7
	now := mockup.Page("Edit", mockup.Textbox("Name", ""), save)
	now.Layers[0].Modal = false
	o := Of(now)
	assert.Equal(t, []*Item{o.Item(2)}, o.Item(1).Of.Senders)
}
