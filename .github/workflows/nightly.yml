name: Nightly

on:
  schedule:
    - cron: "23 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  deep:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
          cache: npm
      - run: npm ci
      # The run's id is new each night, and the same in every shard.
      - run: npm run prove -- --deep --seed ${{ github.run_id }} --shard ${{ matrix.shard }}/4 --out shard
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard

  merge:
    needs: deep
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - run: npm run -s gridproof -- merge shards/* --out merged
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: merged
          path: merged

  mutation:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
          cache: npm
      - run: npm ci
      - run: npm run mutation
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: mutation
          path: reports/mutation
