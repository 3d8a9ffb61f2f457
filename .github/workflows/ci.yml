name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: ["20", "22", "lts/*", "current"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/install-tools
      - run: npm ci
      - run: npm run lint
      - run: npm run types
      - run: npm test
      - run: npm run test:long
        env:
          GRIDPROOF_NO_SKIPS: "1"
      - run: npm run prove -- --seed 1
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: reports-${{ strategy.job-index }}
          path: reports/latest

  quality:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
          cache: npm
      - run: bash .ci/install-tools
      - run: npm ci
      - run: npm run test:quality
        env:
          GRIDPROOF_NO_SKIPS: "1"
