import { byId, element, make, onClick } from "./dom";
import { type Block, lessons } from "./lessons";
import { followLink } from "./links";
import { modelLessons } from "./model-lessons";
import { either } from "./words";

/** The Learn panel. */
export function offerLessons(): void {
  const dialog = byId("lessons", HTMLDialogElement);

  function load(link: string): void {
    dialog.close();
    history.replaceState(null, "", `#${link}`);
    void followLink();
  }

  function show(block: Block): HTMLElement {
    if ("paragraph" in block) return make("p", {}, either(...block.paragraph));
    if ("list" in block) return make("ul", {}, ...block.list.map((item) => make("li", {}, either(...item))));
    if ("experiment" in block)
      return make("button", { className: "experiment", onclick: () => load(block.link) }, either(...block.experiment));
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
        make("div", { role: "img", ariaLabel: either(...caption) }, ...cells),
        make("figcaption", {}, either(...caption)),
      );
    });
    return make("div", { className: "figures" }, ...figures);
  }

  onClick("learn", () => {
    const sections = [...lessons, ...modelLessons].map(({ title, blocks }, i) =>
      make("details", { open: i === 0 }, make("summary", {}, either(...title)), ...blocks.map(show)),
    );
    element("lesson-list").replaceChildren(...sections);
    dialog.showModal();
  });
}
