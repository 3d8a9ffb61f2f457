export * from './api/library.ts';
