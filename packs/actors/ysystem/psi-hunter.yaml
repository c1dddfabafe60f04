type: ysystemNpc
icon: cyber-eye
folder: foes
system:
  tags: [humanoid]
  resistances: { mind: resist }
  attributes: { car: 0, des: 3, fue: 2, int: 3, per: 3 }
  skills:
    marksmanship: 3
    tracking: 3
    athletics: 2
    fighting: 2
    observation: 2
    intimidation: 2
  casting: { dice: 2, skill: psionics }
items:
  - { spell: static-storm }
  - { spell: blind-spot }
  - { spell: vector-slap }
  - { item: y-pistol }
  - { item: y-ballistic-vest }
text:
  en:
    name: Psi hunter
    notes: A corporate agent who drains rogue talents dry before making the arrest.
    profession: Recovery agent
  es:
    name: Cazador de psiónicos
    notes: Un agente corporativo que deja secos a los talentos fugados antes de detenerlos.
    profession: Agente de recuperación
  sk:
    name: Lovec psionikov
    notes: Agent korporácie, ktorý zbehnuté talenty najprv vyčerpá a až potom zatkne.
    profession: Pátrač
