# yaml-language-server: $schema=../../dist/config.schema.json
title: EU authorities listed by AsktheEU.org
prefix: eu-authorities
summary: The institutions, agencies and services of the European Union that take requests for documents.
publisher:
  name: AsktheEU.org
  url: https://www.asktheeu.org
coverage:
  countries: [eu]

extract:
  sources:
    - name: authorities
      uri: https://www.asktheeu.org/en/body/all-authorities.csv

transform:
  queries:
    - entities:
        authority:
          schema: PublicBody
          keys: [URL name]
          properties:
            name: { column: Name }
            weakAlias: { column: Short name }
            jurisdiction: { literal: eu }
            legalForm: { column: Tags, split: " " }
            keywords: { column: Tags, split: " " }
            website: { column: Home page }
            description: { column: Notes }

assertions:
  min:
    schema_entities: { PublicBody: 100 }
    property_fill_rate:
      PublicBody: { name: 1 }
