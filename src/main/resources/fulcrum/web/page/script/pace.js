// Keeps a dragged slider or a burst of typing from asking more often than is useful.

export const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Until the browser has drawn what is on the page now. */
export const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * Runs the task at once, unless it is running: then once more when it ends, however often it was called meanwhile.
 * A call ends when the task has nothing left to do.
 */
export function oneAtATime(task) {
  let running;
  let wanted = false;
  async function drain() {
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    wanted = true;
    return (running ??= drain());
  };
}

/** Runs the task once the calls have stopped for a while. */
export function afterLull(millis, task) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, millis);
  };
}
