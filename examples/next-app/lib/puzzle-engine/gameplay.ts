export * from "@mots/engine/compat";
