package planner

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

func linkTo(text, path, region string) protocol.Row {
	row := link(text)
	row.Href, row.Region = "http://site.test/"+path, region
	return row
}

func TestTheNamedThingIsOpenedBeforeAnyButtonIsPressed(t *testing.T) {
	s := newScene(t, `Archive the thread "Broken gate latch"`)
	list := view("Threads", button("Archive all", ""), linkTo("Broken gate latch", "7", ""), linkTo("Leaking tap", "8", ""))
	assert.Equal(t, click(2), s.turn(list).Action)

	const near = "Broken gate latch"
	thread := []protocol.Row{says("heading", near), button("New thread", near), button("Pin", near), button("Archive thread", near)}
	assert.Equal(t, click(3), s.turn(view("7", thread...), chooses("click Pin")).Action)
	assert.Contains(t, s.question(), "Moves:\n- click Archive thread\n")
	assert.NotContains(t, s.question(), "New thread")

	// While the button with the task's verb is untouched, nothing is judged done.
	pinned := view("7", append(thread, says("status", "Pinned"))...)
	assert.Equal(t, click(4), s.turn(pinned, chooses("click Archive thread")).Action)
}

func TestAThingWithItsOwnButtonIsNotOpened(t *testing.T) {
	s := newScene(t, "Reserve the Birch Room")
	rooms := view("Rooms", linkTo("Birch Room", "birch", ""), button("Reserve", "Birch Room"))
	assert.Equal(t, click(2), s.turn(rooms, chooses("click Reserve")).Action)
}

func TestALinkWithinThisSectionHidesItsNamesake(t *testing.T) {
	s := newScene(t, "list the files")
	s.turn(view("project", linkTo("Files", "files", "nav"), linkTo("Files 3", "project/files", ""), linkTo("Project files", "project", "")), chooses("click Files 3"))
	assert.Equal(t, []string{"click Files 3"}, s.moves())
}

func TestAQuestionIsOfferedTheMenu(t *testing.T) {
	s := newScene(t, "Does the pool open on Sunday?")
	home := view("Home", linkTo("Sunday lunch", "lunch", "main"), linkTo("Visiting us", "visit", "nav"))
	s.turn(home, map[string]string{"seen": "x", "stated": no}, chooses("click Visiting us"))
	assert.Equal(t, []string{"click Sunday lunch", "click Visiting us"}, s.moves())
}

func TestCreatingGoesToTheSectionOfItsKind(t *testing.T) {
	s := newScene(t, `Create a recipe called "Plum jam"`)
	box := protocol.Row{Role: "searchbox", Input: "search", Text: "Search", Clickable: true}
	home := view("Home", box, button("New folder", ""), linkTo("Recipes 12", "recipes", ""))
	s.turn(home, chooses("click Recipes 12"))
	assert.Equal(t, []string{"click Recipes 12"}, s.moves())
}
