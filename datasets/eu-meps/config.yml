# yaml-language-server: $schema=../../dist/config.schema.json
title: Members of the European Parliament
summary: The sitting members of the European Parliament, with their political groups and national parties.
url: https://www.europarl.europa.eu/meps/en/full-list
publisher:
  name: European Parliament
  url: https://www.europarl.europa.eu/
  country: eu
  official: true
coverage: { frequency: weekly, countries: [eu] }

extract:
  sources:
    - name: meps
      uri: https://www.europarl.europa.eu/meps/en/full-list/xml
      read: { path: meps.mep }
      # A key for the one position that all members hold.
      reshape: [keep, [static, chamber, European Parliament]]

transform:
  queries:
    - entities:
        member:
          schema: Person
          key_literal: eu-mep
          keys: [id]
          properties:
            name: { column: fullName, required: true }
            # The country that elected the member, which need not be their nationality.
            country: { column: country }
            topics: { literal: role.pep }
            sourceUrl: { template: "https://www.europarl.europa.eu/meps/en/{{id}}" }
        position:
          schema: Position
          key_literal: eu-mep-position
          keys: [chamber]
          properties:
            name: { literal: Member of the European Parliament }
            country: { literal: eu }
            topics: { literal: gov.legislative }
        seat:
          schema: Occupancy
          key_literal: eu-mep-seat
          keys: [id]
          properties:
            holder: { entity: member, required: true }
            post: { entity: position, required: true }
            status: { literal: current }
            constituency: { column: country }
            politicalGroup: { column: politicalGroup }
            description: { column: nationalPoliticalGroup }

    # Members without a group, or without a party, do not form an organisation.
    - filters_not:
        politicalGroup: [null, Non-attached Members, Non-inscrits]
      entities:
        group:
          schema: Organization
          key_literal: eu-mep-group
          keys: [politicalGroup]
          properties:
            name: { column: politicalGroup }
            country: { literal: eu }
        group_membership:
          schema: Membership
          key_literal: eu-mep-group-membership
          keys: [id, politicalGroup]
          key_order: strict
          properties:
            member: { entity: member, required: true }
            organization: { entity: group, required: true }

    - filters_not:
        nationalPoliticalGroup: [null, "-", Independent]
      entities:
        party:
          schema: Organization
          key_literal: eu-mep-party
          keys: [country, nationalPoliticalGroup]
          key_order: strict
          properties:
            name: { column: nationalPoliticalGroup }
            country: { column: country }
            topics: { literal: pol.party }
        party_membership:
          schema: Membership
          key_literal: eu-mep-party-membership
          keys: [id, nationalPoliticalGroup]
          key_order: strict
          properties:
            member: { entity: member, required: true }
            organization: { entity: party, required: true }

assertions:
  min:
    schema_entities: { Person: 650, Organization: 120, Occupancy: 650 }
    countries: 27
    property_fill_rate: { Person: { country: 1 } }
  max:
    schema_entities: { Person: 760 }
