/** The Node that started the launcher. It runs the published code, and in CI it is Node 20. */
export const userNode: string = process.env.MI_WIRE_USER_NODE ?? process.execPath;
