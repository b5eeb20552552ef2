import { byId, element } from "./dom";
import { changed } from "./frames";
import { attempt, core, oneAtATime } from "./requests";
import { follow, set, state } from "./store";

/** The pattern's name, author and comments, which go into every file that is saved. */
export function offerAbout(): void {
  const fields = {
    name: byId("about-name", HTMLInputElement),
    author: byId("about-author", HTMLInputElement),
    comments: byId("about-comments", HTMLTextAreaElement),
  };
  /** Counts what is typed, so that an older answer of the core's does not replace it. */
  let typed = 0;

  element("about").addEventListener("input", ({ target }) => {
    const about = { name: fields.name.value, author: fields.author.value, comments: fields.comments.value };
    typed++;
    const comments = target === fields.comments ? about.comments.trim() !== "" : Boolean(state.described?.comments);
    set({ described: { comments } });
    void attempt(() => core.ask("describe", about).then(changed));
  });
  const show = oneAtATime(async () => {
    const asked = typed;
    const { result } = await core.ask("about", {});
    if (asked === typed) for (const key of ["name", "author", "comments"] as const) fields[key].value = result[key];
  });
  follow(["edition"], () => state.loaded && show());
}
