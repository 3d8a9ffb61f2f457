import { debugNative } from '../../debug/native.ts';
import { buildNative } from '../c/build-native.ts';
import type { Dialect } from '../c/toolchain.ts';
import type { Language } from '../language.ts';

/** More compilers know C++23 by its draft's name than by its own. */
export const STANDARDS = { cpp14: '-std=gnu++14', cpp17: '-std=gnu++17', cpp20: '-std=gnu++20', cpp23: '-std=gnu++2b' };

export const CPP: Dialect = {
  language: 'c++',
  flagsVariable: 'CXXFLAGS',
  usualStandard: STANDARDS.cpp17,
  // C++14 serves sources with a name of their own, such as `size` or `byte`, that C++17 added to `std`.
  standards: [STANDARDS.cpp17, STANDARDS.cpp20, STANDARDS.cpp23, STANDARDS.cpp14],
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
