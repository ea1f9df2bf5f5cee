// Terror placement with Moritani Cunning.
import { demand, fault } from './faults';
import { STRONGHOLDS, type Terror, hasTerror, put } from './moritani-terror';

const TERRITORIES = `arsunt basin bight_of_the_cliff broken_land cielago_depression cielago_east
  cielago_north cielago_south cielago_west false_wall_east false_wall_south false_wall_west
  funeral_plain gara_kulon habbanya_erg habbanya_ridge_flat hagga_basin harg_pass hole_in_the_rock
  imperial_basin meridian oh_gap pasty_mesa plastic_basin polar_sink red_chasm rim_wall_west
  rock_outcroppings shield_wall sihaya_ridge south_mesa the_great_flat the_greater_flat
  the_minor_erg tsimpo wind_pass wind_pass_north`
  .split(/\s+/)
  .concat(STRONGHOLDS);

function putAnywhere(terror: Terror, id: string, territory: string): Terror {
  demand(TERRITORIES.includes(territory), 'That is no printed territory.');
  return put(terror, id, territory, ['available', fault('cunning-relocates') ? 'placed' : '']);
}

export function quoteNexusMoritaniPlacement(
  terror: Terror,
  id: string,
  territory: string,
  turn: number,
): Terror {
  demand(terror.placementTurn !== turn, 'The placement of this turn is used.');
  return { ...putAnywhere(terror, id, territory), placementTurn: turn };
}

export function quoteNexusMoritaniGrummanPlacement(
  terror: Terror,
  id: string,
  territory: string,
  strongholdWithTerror: string,
): Terror {
  demand(STRONGHOLDS.includes(strongholdWithTerror), 'That is no stronghold.');
  demand(hasTerror(terror, strongholdWithTerror) || fault('grumman-always'), 'It has no token.');
  return putAnywhere(terror, id, territory);
}
