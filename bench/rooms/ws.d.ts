// The package comes without types.
declare module "ws";
