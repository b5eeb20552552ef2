import type { App } from "./app";
import { byId, element, make, onClick } from "./dom";
import { type Block, lessons, type Text } from "./lessons";
import { followLink } from "./links";
import { modelLessons } from "./model-lessons";
import type { Runner } from "./runner";
import { language } from "./words";

const read = (text: Text): string => text[language() === "pl" ? 1 : 0];

/** The Learn panel. */
export function offerLessons(app: App, runner: Runner): void {
  const dialog = byId("lessons", HTMLDialogElement);

  function load(link: string): void {
    dialog.close();
    history.replaceState(null, "", `#${link}`);
    void followLink(app, runner);
  }

  function show(block: Block): HTMLElement {
    if ("paragraph" in block) return make("p", {}, read(block.paragraph));
    if ("list" in block) return make("ul", {}, ...block.list.map((item) => make("li", {}, read(item))));
    if ("experiment" in block)
      return make("button", { className: "experiment", onclick: () => load(block.link) }, read(block.experiment));
    const figures = block.figures.map(({ caption, rows, numbers }) => {
      const cells = rows.map((row, y) =>
        make(
          "div",
          {},
          ...[...row].map((symbol, x) =>
            make("span", { className: symbol === "." ? "" : "live" }, numbers?.[y]?.[x] ?? ""),
          ),
        ),
      );
      return make(
        "figure",
        {},
        make("div", { role: "img", ariaLabel: read(caption) }, ...cells),
        make("figcaption", {}, read(caption)),
      );
    });
    return make("div", { className: "figures" }, ...figures);
  }

  onClick("learn", () => {
    const sections = [...lessons, ...modelLessons].map(({ title, blocks }, i) =>
      make("details", { open: i === 0 }, make("summary", {}, read(title)), ...blocks.map(show)),
    );
    element("lesson-list").replaceChildren(...sections);
    dialog.showModal();
  });
}
