"""Nordic text for synthetic voices: the games' words, and made-up ones so that the head won't expect only those."""

import numpy as np

from models.material.moves import moves

_NUMBERS = {
    "nb": "null ein en ett eitt to tre fire fem seks sju syv sjau åtte ni ti elleve tolv tretten fjorten femten "
    "seksten sytten atten nitten tjue tyve tjuge tretti tredve førti femti seksti sytti åtti nitti hundre",
    "sv": "noll ett en två tre fyra fem sex sju åtta nio tio elva tolv tretton fjorton femton sexton sjutton arton "
    "nitton tjugo tjugi trettio fyrtio femtio sextio sjuttio åttio nittio hundra",
}
_COMMANDS = {
    "nb": "opp ned likt lik same samme over under høgare høyere lågare lavere på på konge kongen knekt knekten dame "
    "dama ess esset toar toer trear firar femmer seksar sjuar åttar nier tiar spar hjarter hjerter ruter kløver rad "
    "kolonne tomt glas glass tom ferdig telt står angre tilbake ja jau nei gjenta kven hvem sin tur pause hald fram "
    "fortsett gabong hagefyr eg jeg tek tar går seier sier juks trekk pass poeng og er ute neste runde drikk til hjelp",
    "sv": "upp ner ned lika samma över under högre lägre på på kung kungen dam damen knekt ess esset tvåa trea fyran "
    "femma sexa sjua åttan nia tia tvåor spader hjärter ruter klöver rad kolumn tomt glas slut färdigräknat står ångra "
    "backa nej nä ja japp jag tar kör säger och är ute gabong hagefyr poäng fusk syna dra pass paus fortsätt vems tur",
}
_ONSETS = ",,,,b,d,f,g,h,h,j,k,l,m,n,p,r,s,s,t,t,v,sj,kj,tj,st,sk,sp,tr,br,fl,fr,gr,kl,kr,pl,sl,sn,sv,dr,bl,str,fj,bj"
_VOWELS = {"nb": "a,a,e,e,i,i,o,u,u,y,æ,ø,å,ei,au,øy", "sv": "a,a,e,e,i,i,o,u,u,y,ä,ö,å"}
_CODAS = ",,,b,d,g,k,l,ll,m,mm,n,nn,ng,p,pp,r,r,s,ss,t,tt,v,ff,st,ks,rt,nt,lt,sk,nd,lv,mt,rk,kt,ns"
_ENDINGS = {"nb": ",,,,,e,e,en,er,a,ar,ing,i,ene,el,o,ia", "sv": ",,,,,a,a,en,er,or,ar,ing,on,et,el,o,ig"}


def _pick(random: np.random.Generator, options: str, separator: str = ",") -> str:
    return str(random.choice(options.split(separator)))


def _made_up(random: np.random.Generator, lang: str) -> str:
    def syllable() -> str:
        return _pick(random, _ONSETS) + _pick(random, _VOWELS[lang]) + _pick(random, _CODAS)

    return syllable() + (syllable() if random.random() < 0.2 else "") + _pick(random, _ENDINGS[lang])


def phrase(random: np.random.Generator, lang: str) -> list[str]:
    def word() -> str:
        roll = random.random()
        return (
            _made_up(random, lang) if roll < 0.5 else _pick(random, (_NUMBERS if roll < 0.73 else _COMMANDS)[lang], " ")
        )

    return [word() for _ in range(random.choice([1, 1, 1, 2, 3, 4]))]


def move(random: np.random.Generator, lang: str) -> list[str]:
    """Words run together in a sentence: "opp på åtte" is not its three words end to end."""
    written = "nn" if lang == "nb" and random.random() < 0.5 else lang
    return moves(written, 30, seed=int(random.integers(1000, 10**6)))[random.integers(30)].text.replace(",", "").split()
