// What the recipe of the word table shares with its reader.
export * from "./table-format.js";
