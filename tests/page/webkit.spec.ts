// Playwright drives only its own build of WebKit, so this journey goes through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { which } from '../../scripts/lib/system.js';

const TABLE =
  'sky,wind,sail\nclear,3,no\nclear,12,yes\nclear,15,yes\nrain,13,no\nrain,14,no\nrain,16,no';

/** Well within the test's own limit, which would leave the browser running. */
const PATIENCE_MS = 60_000;

async function inWebKit(journey) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x1000x24']);
  const [display] = await once(screen.stdout, 'data');
  const service = new DriverService.Builder(which('WebKitWebDriver'))
    .setLoopback(true)
    .setEnvironment({
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    });
  const port = await findFreePort();
  const server = service.setPort(port).addArguments(`--port=${port}`).build();
  try {
    const driver = await new Builder()
      .usingServer(await server.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await journey(driver).finally(async () => {
      await writeFile(test.info().outputPath('end.png'), await driver.takeScreenshot(), 'base64');
      await driver.quit();
    });
  } finally {
    await server.kill();
    screen.kill();
  }
}

test('in WebKit: paste a table, change the algorithm, and open its link', async ({ baseURL }) => {
  test.skip(!which('WebKitWebDriver') || !which('Xvfb'), 'needs webkit2gtk-driver and xvfb');
  await inWebKit(async (driver) => {
    const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS);
    const button = (name) =>
      find(By.xpath(`//button[normalize-space()="${name}"][not(@disabled)]`));
    const nodeNames = () =>
      driver.executeScript(
        'return [...document.querySelectorAll("[role=treeitem]")].map((item) => item.ariaLabel)',
      );
    const showsRoot = (name) => expect.poll(async () => (await nodeNames())[0] ?? '').toMatch(name);

    await driver.manage().window().setRect({ width: 1440, height: 1000 });
    await driver.get(`${baseURL}?lang=en`);
    await showsRoot(/Outlook.*0\.940/);
    await find(By.xpath('//*[text()="Arithmetic for Outlook"]'));

    await button('Use my data').click();
    await find(By.css('dialog textarea')).sendKeys(TABLE.replaceAll('\n', Key.ENTER));
    await find(By.css('dialog table'));
    await button('Use this table').click();
    await showsRoot(/sky/);
    await find(By.css('[type=radio][value=cart]')).click();
    await showsRoot(/sky.*Gini 0\.444/);
    const tree = await nodeNames();

    await button('Share').click();
    const box = await find(By.css('input[readonly]'));
    const link = await driver.wait(() => box.getProperty('value'), PATIENCE_MS);
    await driver.get('about:blank');
    await driver.get(link);
    await expect.poll(nodeNames).toEqual(tree);
  });
});
