import * as library from './api/library.ts';
import { provideLibrary } from './api/target/running-library.ts';

provideLibrary(async () => library);

export * from './api/library.ts';
