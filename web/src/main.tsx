import { render } from "preact";
import { App } from "./app";
import { keepFocus } from "./focus";
import { library } from "./library/lane";
import { Desk } from "./source/desk";
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/tokens.css";
import "./styles/river.css";
import "./styles/lift.css";
import "./styles/play.css";
import "./styles/edit.css";
import "./styles/make.css";
import "./styles/watch.css";
import "./styles/classroom.css";

function start(): void {
  const root = document.getElementById("page") ?? document.body;
  root.replaceChildren();
  const desk: Desk = new Desk(() => render(<App desk={desk} />, root));
  keepFocus(root);
}

// Until then the page says that the browser is too old, and so it stays if any of this fails.
if (CSS.supports("selector(:has(a))")) void library.then(start);
