// npm runs this before it packs the project, and when it installs it from a git URL.
import { ensureBuilt } from './project.mjs';

ensureBuilt();
