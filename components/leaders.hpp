// The leader discs. A leader's id also names its Traitor card.
#pragma once

#include "components/factions.hpp"

namespace truthsayer {

// `CheapHero` is a Traitor card only, and Duke Vidal a disc only.
#define TS_LEADERS(X) \
  X(ThufirHawat, "thufir-hawat") \
  X(LadyJessica, "lady-jessica") \
  X(GurneyHalleck, "gurney-halleck") \
  X(DuncanIdaho, "duncan-idaho") \
  X(DrWellingtonYueh, "dr-wellington-yueh") \
  X(Alia, "alia") \
  X(MargotLadyFenring, "margot-lady-fenring") \
  X(MotherRamallo, "mother-ramallo") \
  X(PrincessIrulan, "princess-irulan") \
  X(WannaYueh, "wanna-yueh") \
  X(HasimirFenring, "hasimir-fenring") \
  X(CaptainAramsham, "captain-aramsham") \
  X(Caid, "caid") \
  X(Burseg, "burseg") \
  X(Bashar, "bashar") \
  X(Stilgar, "stilgar") \
  X(Chani, "chani") \
  X(Otheym, "otheym") \
  X(ShadoutMapes, "shadout-mapes") \
  X(Jamis, "jamis") \
  X(StabanTuek, "staban-tuek") \
  X(MasterBewt, "master-bewt") \
  X(EsmarTuek, "esmar-tuek") \
  X(SooSooSook, "soo-soo-sook") \
  X(GuildRepresentative, "guild-representative") \
  X(FeydRautha, "feyd-rautha") \
  X(BeastRabban, "beast-rabban") \
  X(PiterDeVries, "piter-de-vries") \
  X(CaptainIakinNefud, "captain-iakin-nefud") \
  X(UmmanKudu, "umman-kudu") \
  X(DominicVernius, "dominic-vernius") \
  X(CtairPilru, "ctair-pilru") \
  X(TessiaVernius, "tessia-vernius") \
  X(KaileaVernius, "kailea-vernius") \
  X(CammarPilru, "cammar-pilru") \
  X(Zoal, "zoal") \
  X(HidarFenAjidica, "hidar-fen-ajidica") \
  X(MasterZaaf, "master-zaaf") \
  X(Wykk, "wykk") \
  X(Blin, "blin") \
  X(ViscountTull, "viscount-tull") \
  X(DukeVerdun, "duke-verdun") \
  X(RajivLondine, "rajiv-londine") \
  X(LadyJalma, "lady-jalma") \
  X(FrankosAru, "frankos-aru") \
  X(Auditor, "auditor") \
  X(TalisBalt, "talis-balt") \
  X(HaloaRund, "haloa-rund") \
  X(FlintoKinnis, "flinto-kinnis") \
  X(LadyHelena, "lady-helena") \
  X(PremierEinCalimar, "premier-ein-calimar") \
  X(SanyaEcaz, "sanya-ecaz") \
  X(RivvyDinari, "rivvy-dinari") \
  X(IlesaEcaz, "ilesa-ecaz") \
  X(BindikkNarvi, "bindikk-narvi") \
  X(WhitmoreBludd, "whitmore-bludd") \
  X(DukePradVidal, "duke-prad-vidal") \
  X(LupinoOrd, "lupino-ord") \
  X(HiihResser, "hiih-resser") \
  X(TrinKronos, "trin-kronos") \
  X(GrieuKronos, "grieu-kronos") \
  X(VandoTerboli, "vando-terboli") \
  X(CheapHero, "cheap-hero")
TS_IDS(Leader, TS_LEADERS)
using Leaders = Set<Leader>;

struct LeaderDisc {
  std::string_view name;
  Faction faction;
  int strength;  // Zoal's disc shows no number and counts 0 here.
};

const LeaderDisc& disc_of(Leader leader);

// A faction's five leaders, without the Auditor or Duke Vidal.
Leaders five_leaders_of(Faction faction);

}  // namespace truthsayer
