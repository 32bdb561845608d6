export function loader(): never {
  throw new Response(null, { status: 404 });
}

export const action = loader;

/** Never shown, but without a component this would be a resource route, with no error page. */
export default function NotFound(): null {
  return null;
}
