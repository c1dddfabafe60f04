import { fixture } from "../spreadsheets/support.ts";
import { LONG, pack, ysystem } from "./browser-world.ts";
import { choose, confirm, openImport, press, rows } from "./spreadsheets-world.ts";
import { inspect } from "./support/looks.ts";
import { expect, test } from "./support/table.ts";

const LIST = [
  "Mi lista",
  "Nombre;Atributo;Dificultad;Daño;Duración;Nivel",
  "Esfera ígnea;DES;12;2D;;1",
  "Luz;INT;8;;1 hora;1",
  `${LONG};PER;16;1D+1;Hasta el alba;2`,
  "Mal de ojo;SUERTE;40;;;3",
  "Sueño;CAR;12;;3;2",
].join("\n");
const spells = [
  ysystem("Esfera ígnea", { attribute: "des", damage: "6" }),
  ysystem("Luz", { duration: { value: 1, unit: "hours" } }),
];
test.use({ world: { packs: [pack("magia-grimoire", spells)] } });

for (const lang of ["en", "es", "sk"]) {
  test(`the import window is accessible and whole in both themes (${lang})`, async ({ table }) => {
    test.slow();
    const window = await openImport(await table.join("gm", { lang }));
    await inspect(window, "start");
    await choose(window, Buffer.from(LIST));
    await expect(rows(window, "refused")).toHaveCount(2);
    await inspect(window, "questions");
    await press(window, "restart");
    await choose(window, fixture(lang === "sk" ? "kuzla.csv" : "hechizos.csv"));
    await window.locator("summary").click();
    await inspect(window, "columns");
    await confirm(window);
    await inspect(window, "done");
  });
}
