// The side panel.
import { mount } from "../ui/mount";
import { useBoard } from "../ui/worker";
import { TaskView } from "./task";

function Panel() {
  const board = useBoard("panel");
  return <TaskView board={board} />;
}

mount(<Panel />);
