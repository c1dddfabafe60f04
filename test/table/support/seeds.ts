export * from "../../support/seeds.ts";
