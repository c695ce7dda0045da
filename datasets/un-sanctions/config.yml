# yaml-language-server: $schema=../../dist/config.schema.json
title: UN Security Council Consolidated List
prefix: un
summary: The people and organisations under sanctions of the United Nations Security Council.
url: https://main.un.org/securitycouncil/en/content/un-sc-consolidated-list
publisher:
  name: United Nations Security Council
  acronym: UNSC
  url: https://main.un.org/securitycouncil/
  country: zz
  official: true
coverage: { frequency: daily }

extract:
  sources:
    - name: consolidated
      uri: https://scsanctions.un.org/resources/xml/en/consolidated.xml
      # Both INDIVIDUALS/INDIVIDUAL and ENTITIES/ENTITY.
      read: { path: CONSOLIDATED_LIST/*/* }

transform:
  parallel: true

assertions:
  min:
    schema_entities: { Person: 550, Organization: 180, Sanction: 750 }
    property_fill_rate: { Person: { birthDate: 0.8 } }
  max:
    schema_entities: { Person: 1500, Organization: 700 }
  max_removed: 0.2

lookups:
  type.gender:
    map: { Unknown: null }
  # Where such a text is a nationality or in an address, the handler also keeps it as a note.
  type.country:
    map:
      RPDC: kp
      former Soviet Union: suhh
      USSR (until 1991): suhh
      Libya (in custody): ly
      "Branch Office 11: Iran": ir
      Iran / unknown: ir
      Tunisian passport: tn
      Indonesian passport: id
      Indonesia (as at Dec. 2003): id
      Bahrain (citizenship revoked in Jan. 2015): bh
      Kuwaiti citizenship withdrawn in 2002: kw
      Sudanese by birth: sd
      Possibly Ethiopian: et
    options:
      - match: [Sudan/South Sudan, Sudan/or South Sudan]
        values: [sd, ss]
      - match: United States. Also believed to hold Syrian nationality
        values: [us, sy]
