import { debugNative } from '../../debug/native.ts';
import { buildNative } from '../c/build-native.ts';
import type { Dialect } from '../c/toolchain.ts';
import type { Language } from '../language.ts';

export const CPP: Dialect = {
  language: 'c++',
  standard: '-std=gnu++17',
  compiler: {
    variable: 'CXX',
    names: ['g++', 'c++', 'clang++'],
    install: 'a C++ compiler (apt install g++, or xcode-select --install)',
  },
};

export const cpp: Language = {
  name: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++'],
  allowedTime: (base) => base,
  allowedMemory: (base) => base,
  debug: debugNative,
  build: (source, scope) => buildNative(source, CPP, scope),
};
