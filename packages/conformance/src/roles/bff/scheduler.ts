type Schedule = (task: () => Promise<void>, options: { alone: boolean }) => Promise<void>;

/** Runs tasks side by side, except that no task overlaps one that must run `alone`. */
export function createScheduler(): Schedule {
  const everyTask: Promise<void>[] = [];
  const loneTasks: Promise<void>[] = [];
  return (task, { alone }) => {
    const done = Promise.allSettled(alone ? everyTask : loneTasks).then(task);
    everyTask.push(done);
    if (alone) loneTasks.push(done);
    return done;
  };
}
