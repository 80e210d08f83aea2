// A double tap is one action. Otherwise its second half would land on whatever the first brought up.

const WITHIN_MS = 500;
const WITHIN_PX = 24;
// These stay where they are, and are meant to be pressed again and again.
const REPEATABLE = "#hand, #sort, #undo, #earlier, #later, label, summary";

let first = null;

addEventListener("click", (click) => {
  if (!click.detail) return; // it came from the keyboard
  const isSecond = first
    && click.timeStamp - first.timeStamp < WITHIN_MS
    && Math.hypot(click.x - first.x, click.y - first.y) < WITHIN_PX;
  if (isSecond) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    first = click.target.closest(REPEATABLE) ? null : click;
  }
}, { capture: true });

// So is a key that is held down.
addEventListener("keydown", (key) => key.key === "Enter" && key.repeat && key.preventDefault());
