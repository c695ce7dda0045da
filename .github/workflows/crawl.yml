name: Crawl

on:
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Each run starts from the data of the one before.
concurrency:
  group: crawl

jobs:
  crawl:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: pnpm
      - run: pnpm install --frozen-lockfile

      - name: Restore the last run's data
        id: restore
        uses: actions/cache/restore@v4
        with:
          path: data
          key: data-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: data-

      - name: Crawl all datasets
        # Shorter than the job's limit, so that the results are kept after a stall too.
        timeout-minutes: 270
        run: pnpm crawl --all --strict
        env:
          EUROPEANA_API_KEY: ${{ secrets.EUROPEANA_API_KEY }}

      # A dataset that failed has left its last version in place, so the steps below run either way.
      - name: Write the catalog
        if: ${{ !cancelled() && steps.restore.outcome == 'success' }}
        run: pnpm crawl catalog ${BASE_URL:+--base-url "$BASE_URL"}
        env:
          BASE_URL: ${{ vars.DATA_BASE_URL }}

      - name: Keep the data for the next run
        if: ${{ !cancelled() && steps.restore.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: data
          key: ${{ steps.restore.outputs.cache-primary-key }}

      - name: Upload the results
        if: ${{ !cancelled() && steps.restore.outcome == 'success' }}
        uses: actions/upload-artifact@v4
        with:
          name: data
          path: |
            data
            !data/*/archive
            !data/*/store
          retention-days: 14
