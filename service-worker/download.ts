import { decompress } from "lzma1";
import { PAGE, type Release } from "./release";
import { rejoin } from "./streams";

type File = [path: string, response: Response];

async function fetchFile({ path, integrity }: Release["loose"][number]) {
  // The browser has the page under the folder's address, and may have the rest too, unless its copy is damaged.
  const response = await (integrity
    ? fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }))
    : fetch(path === PAGE ? "./" : path, { cache: "no-cache" }));
  if (!response.ok) throw new Error(`The host answered ${response.status} for ${path}.`);
  // A copy has arrived whole, and forgets any redirect, which a navigation would refuse.
  return new Response(await response.arrayBuffer(), { headers: response.headers });
}

async function fetchLoose({ loose, named }: Release) {
  return Promise.all(
    loose.map(async (file): Promise<File> => {
      const response = await fetchFile(file);
      if (file.path === PAGE) {
        const page = await response.clone().text();
        if (!named.every((path) => page.includes(path)))
          throw new Error("The host has another version's page.");
      }
      return [file.path, response];
    }),
  );
}

async function fetchPacked({ archive, packed }: Release) {
  const separated = decompress(await (await fetchFile(archive)).arrayBuffer());
  const bytes = new TextEncoder().encode(rejoin(new TextDecoder().decode(separated)));
  let end = 0;
  return packed.map(([path, type, length]): File => {
    end += length;
    return [path, new Response(bytes.slice(end - length, end), { headers: { "Content-Type": type } })];
  });
}

/** Every file of a release. It fails if any is missing or damaged. */
export const download = async (release: Release) =>
  (await Promise.all([fetchLoose(release), fetchPacked(release)])).flat();
