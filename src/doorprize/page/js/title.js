// The tab's title: the name of the screen, after the number of moves and invitations that are waiting.
let name = document.title;
let waiting = 0;

function show() {
  document.title = waiting ? `(${waiting}) ${name}` : name;
}

export function nameTheTab(screen) {
  name = screen === "doorprize" ? screen : `${screen} · doorprize`;
  show();
}

export function countInTheTitle(count) {
  waiting = count;
  show();
}
