/** Tells a worker process to make the ready model, in the folder that follows. Apart, so that workers start on few imports. */
export const MAKE_READY = "--make-ready";
