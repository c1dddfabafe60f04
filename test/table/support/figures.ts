export * from "../../support/figures.ts";
