import fs from 'node:fs';

// Each folder beside this file holds what a release stored, with what it showed of that. None is ever changed.
export const FORMAT_VERSIONS = fs.readdirSync('test/samples').filter((name) => /^\d+$/.test(name));

export const samplePath = (version, name) => `test/samples/${version}/${name}`;
export const readSample = (version, name) => fs.readFileSync(samplePath(version, name), 'utf8');
export const parseSample = (version, name) => JSON.parse(readSample(version, name));

/** The folders that have a sample. A format has none from before it was new. */
export const versionsWith = (name) => FORMAT_VERSIONS.filter((version) => fs.existsSync(samplePath(version, name)));
