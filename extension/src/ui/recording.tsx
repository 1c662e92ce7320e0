import { count, t } from "./i18n";
import { Icon } from "./icon";
import type { Board } from "./relay";
import { Row } from "./row";

/** Says that a recording is on or unsaved, away from the view that shows it. */
export function RecordingRow({ board, onClick }: { board: Board; onClick(): unknown }) {
  const { tab, steps = [] } = board.recording;
  return tab ? (
    <div class="recording-row">
      <Row
        text={`${t(board.recordingClosed ? "recording_unsaved" : "status_recording")} · ${count("steps", steps.length)}`}
        onClick={onClick}
      >
        <Icon name="record" />
      </Row>
    </div>
  ) : null;
}
