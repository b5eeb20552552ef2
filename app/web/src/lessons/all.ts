import type { Settings } from "../settings";
import { examLesson } from "./exam";
import type { Lesson, Step } from "./lesson";
import { lifeLessons } from "./life";
import { modelLessons } from "./models";
import { questionLessons } from "./questions";

export const topics = { life: [...lifeLessons, ...questionLessons, examLesson], models: modelLessons };

export const lessonNamed = (name: string): Lesson | undefined =>
  Object.values(topics)
    .flat()
    .find((lesson) => lesson.name === name);

export const stepAt = ({ lesson, step }: Settings): Step | undefined => lessonNamed(lesson)?.steps[step];

/** Returns what stands for a step among those that are solved. */
export const keyOf = (lesson: string, step: number): string => `${lesson} ${step + 1}`;
