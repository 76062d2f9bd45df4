/** Such as `linux`. For showing, not for choosing what to do. */
export const SYSTEM_NAME: string = process.platform;
