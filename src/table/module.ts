export const MODULE_ID = "gateway-and-go";

export function modulePath(path: string): string {
  return `modules/${MODULE_ID}/${path}`;
}
