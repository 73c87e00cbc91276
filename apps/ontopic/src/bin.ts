#!/usr/bin/env node
import { main } from "./cli/main.js";
import { limitHeapGrowth } from "./heap.js";

limitHeapGrowth("tight");
process.exitCode = await main(process.argv.slice(2));
