# Plays one campaign as eight shards and merges them. Copy it to .github/workflows/.
name: fuzz
on: workflow_dispatch
permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v4
      # Exit 1 is a violation, which the merge shrinks and reports.
      - run: >-
          ./truthsayer fuzz --seed "$GITHUB_RUN_NUMBER" --games 1000000 --shrink 0
          --shard "$SHARD/$SHARDS" --out "shards/$SHARD" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shards/${{ matrix.shard }}/shard.json

  merge:
    needs: shard
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: ./truthsayer merge --out merged shards/*
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: counterexamples
          path: merged/fixtures
