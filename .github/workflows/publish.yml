name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

# The one place that says where packages go.
env:
  REGISTRY: ${{ vars.NPM_REGISTRY }}
  SCOPE: "@mi-wire"

jobs:
  test:
    if: vars.NPM_REGISTRY != ''
    uses: ./.github/workflows/ci.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version-file: .node-version
          package-manager-cache: false
          registry-url: ${{ env.REGISTRY }}
          scope: ${{ env.SCOPE }}
      - name: Check that the tag is the released version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm run pack:all
      - run: for tarball in ./dist/*.tgz; do npm publish "$tarball"; done
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
