export { bundlePage as default } from "../../../practice/server/bundle.ts";
