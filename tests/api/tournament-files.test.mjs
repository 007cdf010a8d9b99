// Entry lists as spreadsheets save them, and what is exported for them to open.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { newServer, useServer } from './support/server.mjs';
import { Championship, CSV, namesOf } from './support/tournaments.mjs';

const PAIRS = [
  ['Joan Puig', 'Núria Vilà'],
  ['Pere Col·lell', "Mercè d'Ors"],
];
const lines = (separator, end = '\n') => PAIRS.map((names) => names.join(separator) + end).join('');

const SAME_PAIRS = {
  commas: lines(','),
  'semicolons, a mark and CRLF': `\ufeff${lines(';', '\r\n')}`,
  'tabs, and no last newline': lines('\t').trimEnd(),
  'carriage returns alone': lines(',', '\r'),
  'a title and a header': `Campionat de festa major;\n;\nJugador 1;Jugador 2\n${lines(';')}`,
  'a title that has another separator': `Lloret, agost de 2026\n\nNom;Company\n${lines(';')}`,
  'a title alone': `Parelles inscrites,\n${lines(',')}`,
  'a title with a comma, and no header': `Campionat de botifarra, Olot\n${lines(',')}`,
  'a title beside its date, and no header': `Torneig de Sant Roc;16 d'agost\n;\n${lines(';')}`,
  'any title, and a gap under it': `Sant Roc\n\n${lines(',')}`,
  'a header of two lines': `Jugador 1;;Jugador 2;\nNom;Cognom;Nom;Cognom\n${lines(';').replaceAll(' ', ';')}`,
  'empty rows and columns': `,,,\n,${lines(',', ',\n,,,\n\n,')}`,
  'spaces and decomposed accents': lines(' \u00a0, ', ' \n').normalize('NFD'),
  'quotes round everything': `"${lines('";"', '"\n"').slice(0, -1)}`,
  'a name that wraps in its cell': lines(',').replace('Joan Puig', '"Joan\nPuig"'),
  "Excel's hint of the separator": `sep=;\n${lines(';')}`,
  'numbers, and lines that nobody filled': `1;${lines(';', '\n2;')};\n3;;\n`,
  'other columns': `Parella,Jugador 1,Jugador 2,Poble\n1,${lines(',', ',Olot\n2,')}`,
  'a header on each page': `Player 1,Player 2\n${lines(',', '\nPlayer 1,Player 2\n')}`,
  'names and surnames apart': `Nom;Cognoms;Nom;Cognoms\n${lines(';').replaceAll(' ', ';')}`,
  'both names, and then both surnames':
    "Nom 1;Nom 2;Cognom 1;Cognom 2\nJoan;Núria;Puig;Vilà\nPere;Mercè;Col·lell;d'Ors",
  "a festa's title with a comma, and no header": `Festa Major de Lloret, agost\n\n${lines(',')}`,
  'English ordinals': `1st player,2nd player\n${lines(',')}`,
  'a curly apostrophe in the header': `Capità,Nom de l’acompanyant\n${lines(',')}`,
  'a degree sign in the header': `Jugador nº 1,Jugador n° 2\n${lines(',')}`,
  'boxes to tick on lines that nobody filled': `Jugador 1,Jugador 2,Pagat\n${lines(',', ',TRUE\n')},,FALSE\n`,
  'labels on lines that nobody filled': `Parella,Jugador 1,Jugador 2\n,${lines(',', '\n,')}\nParella 3,,\n`,
  'a total at the foot': `${lines(',')}\nTotal,2 parelles\n`,
  'a town between the two': `Nom,Població,Parella\n${lines(',Olot,')}`,
  "a form's times and addresses": `Marca de temps,Adreça electrònica,El teu nom,La teva parella\n${PAIRS.map((names) => `2026/08/01 10:00:00,pau@example.org,${names}\n`).join('')}`,
  'a dash between the names, under a title with one': `Lliga de tardor - Olot\n${lines(' - ')}`,
  'long dashes, and an empty line after each pair': lines(' – ', '\n\n'),
  'numbers, and a slash': `1. ${lines('/', '\n2) ').slice(0, -3)}`,
  'numbers, and commas': `1.- ${lines(', ', '\n2 - ').slice(0, -4)}`,
  'bullets, and an ampersand': `• ${lines(' & ', '\n- ').slice(0, -2)}`,
  'labels, and "i"': `Parella 1: ${lines(' i ', '\nParella 2: ').slice(0, -11)}`,
  'both names in one column': `Parella,Població\n${lines(' y ', ',Lloret\n')}`,
  'both names beside an address': lines(' amb ', ',joan@example.org\n'),
  'a dash, and a town after a comma': lines(' - ', ', Olot\n'),
  'a slash, and a town after a tab': lines('/', '\tOlot\n'),
  '"i", and a town after a semicolon': lines(' i ', '; Olot\n'),
  'a town and a county on one numbered line': `1. ${lines(' - ').replace('\n', ', Olot, Garrotxa\n2. ')}`,
  'a comma on one line and a plus on the next': lines(',').replace(',', ' + '),
};

const REFUSED = [
  [Buffer.from(`Pau,Rosa\n\n${lines(',')}`, 'latin1'), 'csv_not_utf8', /^row 3: it is not UTF-8/],
  [Buffer.from(`\ufeff${lines('\t')}`, 'utf16le'), 'csv_not_utf8', /^row 1: /],
  [
    'Puig, Joan;Anna\nRoca, Pere;Rosa\n',
    'csv_ambiguous',
    /^row 1: either its comma or its semicolon/,
  ],
  [
    `${lines(';', '\r\n')}\r\nPau;\r\nQuim;Laia`,
    'csv_too_few_names',
    /^row 4: it has one player's name/,
  ],
  ['Joan i Anna\nPere Roca i Vila\n', 'csv_too_few_names', /^row 2: .* or " - " between/],
  ['Joan i Anna\nPere Roca i de Ros\n', 'csv_too_few_names', /^row 2: /],
  ['Joan - Anna\nJoan-Carles\n', 'csv_too_few_names', /^row 2: /],
  ['Joan - Anna\nPere - Rosa - Pau\n', 'csv_too_few_names', /^row 2: /],
  ['Joan - Anna\nPere - 600 123 123\n', 'csv_too_few_names', /^row 2: /],
  ['Joan - Anna, Olot\nPere, Rosa\n', 'csv_ambiguous', /^row 1: .* but row 2 has a cell for each/],
  ['Pere, Rosa\nJoan i Anna, Olot\n', 'csv_ambiguous', /^row 2: .* but row 1 has a cell for each/],
  ['Joan, Anna - Olot\n', 'csv_ambiguous', /^row 1: .* one player or more/],
  ['Joan - Anna, Pere - Rosa\n', 'csv_ambiguous', /^row 1: .* one player or more/],
  ['Joan - Anna - Pere, Olot\n', 'csv_ambiguous', /^row 1: .* one player or more/],
  ['Joan - Anna; Olot, Garrotxa\n', 'csv_ambiguous', /^row 1: /],
  ['Joan - Anna; Olot\nPere - Rosa; Olot\nPau - Laia, Vic\n', 'csv_too_few_names', /^row 3: /],
  ['Jugador 1,Jugador 2\nPere Roca - Olot,\n', 'csv_too_few_names', /^row 2: /],
  [`Pau Serra,\n${lines(',')}`, 'csv_too_few_names', /^row 1: /],
  [`Pau,Rosa\n${lines(';')}`, 'csv_too_few_names', /^row 1: /],
  ['Nom,Cognom\nJoan,Puig\n', 'csv_too_few_names', /^row 2: /],
  ['Parella,Població\nJoan,Lloret\n', 'csv_too_few_names', /^row 2: /],
  ['Parella,Nom,Poble\n1,Joan,Lloret\n1,Anna,Lloret\n', 'csv_too_few_names', /^row 2: /],
  ['Joan,joan@example.org\n', 'csv_too_few_names', /^row 1: /],
  ['Parella,Jugador 1,Jugador 2\nEls Manilles,,\n', 'csv_too_few_names', /^row 2: /],
  [`${lines(',')}Roca, Pau,Rosa\n`, 'csv_too_many_names', /^row 3: it has 3 names/],
  [`${lines(',')}"Pau,Rosa\nQuim,Laia\n`, 'csv_bad_quotes', /^row 3: /],
  [`${lines(',')}"Pau,Rosa\n"Quim",Laia\n`, 'csv_bad_quotes', /^row 3: /],
  [`${lines(',')}Pau,${'é'.repeat(81)}\n`, 'csv_name_too_long', /^row 3: /],
  ['Jugador 1;Jugador 2\n;\n', 'csv_empty', /no pairs/],
  ['', 'csv_empty', /no pairs/],
];

describe('a file of pairs', () => {
  const server = useServer();
  let organiser;
  before(async () => (organiser = await server.guest()));

  async function imported(file, settings) {
    const championship = await Championship.create(organiser, settings);
    await championship.import(file);
    return (await championship.list('pairs')).map(namesOf);
  }

  for (const [how, file] of Object.entries(SAME_PAIRS))
    it(`is read with ${how}`, async () => assert.deepEqual(await imported(file), PAIRS));

  it('keeps the separators and quotes that are part of a name', async () => {
    const names = [['Puig, Joan', 'Pep "el Petit" Roca']];
    assert.deepEqual(await imported('"Puig, Joan","Pep ""el Petit"" Roca"'), names);
    assert.deepEqual(await imported('Puig, Joan\tPep "el Petit" Roca'), names);
    assert.deepEqual(await imported('Puig, Joan;Vila, Anna'), [['Puig, Joan', 'Vila, Anna']]);
  });

  it('parts the names of a pasted line, and keeps what is part of one', async () => {
    assert.deepEqual(await imported('Joan i Anna\nJ. Puig i Vila - Anna-Maria Roca i Pons\n'), [
      ['Joan', 'Anna'],
      ['J. Puig i Vila', 'Anna-Maria Roca i Pons'],
    ]);
  });

  it('takes no hyphen or second surname for a partner', async () => {
    const names = ['Joan-Carles Puig i Vila', 'Anna Roca-Pons'];
    for (const file of [names.join(', '), `${names.join(' - ')}, Vall-llobrega`])
      assert.deepEqual(await imported(file), [names]);
    assert.deepEqual(await imported('Jugador 1,Jugador 2\nJoan Puig - Vila,Anna'), [
      ['Joan Puig - Vila', 'Anna'],
    ]);
  });

  it('takes no pair for a header', async () => {
    for (const file of [
      'Player 1,Player 2\nPlayer 3,Player 4',
      'Joan Feria,Anna Copa\n\nPau,Rosa',
      'Pere Company,Anna Segon\nPau,Rosa',
    ])
      assert.equal((await imported(file)).length, 2);
  });

  it('tells a header from the numbered names under it', async () => {
    const file = 'Jugador 1,Jugador 2\nJugador 1A,Jugador 1B\nJugador 2A,Jugador 2B';
    assert.deepEqual(
      (await imported(file)).map(([first]) => first),
      ['Jugador 1A', 'Jugador 2A'],
    );
  });

  it("finds a team's name under any heading, or none", async () => {
    const players = ['Joan', 'Anna', 'Pere', 'Rosa'];
    const headed = (first) => `${first},Jugador 1,Jugador 2,Jugador 3,Jugador 4\n`;
    const league = await Championship.create(organiser, { preset: 'league' });
    for (const header of ['', ...['Equip', 'Club', 'Nom', 'Poble', ''].map(headed)]) {
      const file = `${header}Colla del Torneig,${players}\nEls Asos,${players}`;
      const [team] = (await league.import(file, '?preview=true')).pairs;
      assert.deepEqual([team.name, namesOf(team)], ['Colla del Torneig', players], header);
    }
  });

  it('is refused whole, with the row and the cause', async () => {
    const championship = await Championship.create(organiser);
    for (const [file, code, detail] of REFUSED)
      await refused(championship.import(file), code, detail);
    assert.deepEqual(await championship.list('pairs'), []);
  });

  it('can be previewed, with the rows passed over, and sent twice with one key', async () => {
    const championship = await Championship.create(organiser);
    const file = SAME_PAIRS['a title and a header'];
    const preview = await championship.import(file, '?preview=true');
    assert.deepEqual(preview.skipped_rows, [
      { row: 1, text: 'Campionat de festa major' },
      { row: 3, text: 'Jugador 1, Jugador 2' },
    ]);
    assert.deepEqual(
      [preview.pairs.map(({ row }) => row), await championship.list('pairs')],
      [[4, 5], []],
    );
    const send = (body) =>
      organiser.post(`${championship.path}/pairs/import`, body, {
        ...CSV,
        'idempotency-key': 'once',
      });
    assert.deepEqual([await send(file), await send(file)], [preview, preview]);
    await refused(send('Pau,Rosa'), 'idempotency_key_reused');
    assert.equal((await championship.get()).pair_count, 2);
  });

  it('is exported with every name as text, and reads back the same', async () => {
    const names = [
      ['=SUM(A1:A9)', '@Anna; "la gran"'],
      ['+Pere', '-Rosa, filla'],
    ];
    const championship = await Championship.create(organiser, { rounds: 1 });
    for (const pair of names) await championship.add(...pair);
    await championship.play(1, () => [77, 77]);
    await organiser.post(`${championship.path}/penalties`, {
      pair: championship.pairs[1].id,
      points: 7,
    });
    const download = async (route) =>
      (await server.anonymous.request('GET', championship.path + route)).bytes;
    assert.deepEqual(`${await download('/standings?format=csv')}`.split('\r\n'), [
      '\ufeffrank,number,player_1,player_2,played,wins,draws,losses,points_for,points_against,byes,forfeits,absences,' +
        'games_won,penalty_points,match_points,tie_break_wins,tie_break_point_difference,tie_break_points_scored,above_next_by',
      `1,1,'=SUM(A1:A9),"'@Anna; ""la gran""",1,0,1,0,77,77,0,0,0,0,0,1,0.5,0,77,point_difference`,
      `2,2,'+Pere,"'-Rosa, filla",1,0,1,0,77,77,0,0,0,0,7,1,0.5,-7,70,`,
      '',
    ]);
    assert.match(
      `${await download('/standings?format=csv&separator=semicolon')}`,
      /;1;0,5;-7;70;\r\n$/,
    );
    for (const route of [
      '/pairs?format=csv',
      '/pairs?format=csv&separator=semicolon',
      '/standings?format=csv',
    ])
      assert.deepEqual(await imported(await download(route)), names);
  });
});

describe('the first large entry list of a small server', () => {
  it('is stored and deleted without reading a table for each pair', async (t) => {
    const server = await newServer(t).start();
    const organiser = await server.guest();
    const importing = async (pairs) => {
      const championship = await Championship.create(organiser, { max_pairs: 2048 });
      await championship.import('Joan,Anna\n'.repeat(pairs));
      return championship;
    };
    await importing(8);
    await server.database.query('ANALYZE');
    // Each connection settles on its plans while the tables are small.
    for (let n = 0; n < 4; n++) await organiser.delete((await importing(8)).path);

    await organiser.delete((await importing(500)).path);
    // A connection reports what it has read as it ends.
    await server.stop();
    await server.start();
    const read = await server.database.query(
      `SELECT sum(seq_tup_read) FROM pg_stat_user_tables WHERE relname LIKE 'tournament%'`,
    );
    assert.ok(Number(read) < 20_000, `${read} rows were read`);
  });
});
