import type * as en from '../en/storage.ts';

export const texts: typeof en.texts = {
  title: '此浏览器中保存的内容',
  states: {
    workKept: '工作自动保存在此浏览器中',
    rowsKept: '你的数据保存在此浏览器中',
    rowsNotKept: '你的数据不会被保存',
    deleted: '当前工作已不再保存',
    failing: '无法自动保存',
  },
  keepRows: '在此浏览器中保存我的表格',
  keepRowsHelp:
    '刷新后可以恢复，数据不会离开这台电脑。关闭此项会删除已保存的表格，以及含有这些表格的课程。',
  kinds: { own: '你的表格', received: '别人分享的', sample: '示例' },
  treeOnly: '仅决策树',
  predicts: (target) => `预测“${target}”`,
  earlier: (count) => `其他版本（${count}）`,
  onScreen: '当前',
  open: '打开',
  remove: (name) => `删除“${name}”`,
  removeQuestion: (name) => `要从此浏览器中删除“${name}”及其全部工作吗？`,
  removeYes: '删除',
  nothing: '没有保存任何内容。',
  clear: '全部清除',
  clearQuestion: '要从此浏览器中删除所有表格、课程和工作吗？此操作无法撤销。',
  clearYes: '全部删除',
  deleted: '当前工作没有保存：如果不再修改，刷新后就会丢失。',
  keepAgain: '保存它',
  openNow: '打开它',
};

export const notices: typeof en.notices = {
  earlierWorkKept: () => '你之前的工作仍在，可从“你的数据保存在此浏览器中”打开。',
  storageFull: () =>
    '浏览器存储空间已满，刷新会丢失当前工作。请在“分享”中保存为文件，或在设置栏底部删除已保存的工作。',
  storageForbidden: () =>
    '浏览器不允许此页面保存内容，刷新会丢失当前工作。请在“分享”中保存为文件。',
  storageSilent: () =>
    '浏览器的存储没有响应。之前的工作没有被删除，但刷新可能丢失新的工作，请在“分享”中保存为文件。',
  notOpened: () => '新表格在载入时遇到了另一项修改，因此没有打开。',
  pasteOpened: () => '粘贴的内容已作为新表格打开。',
  decisionsDropped: () => '手动选择的划分或类别名称已被清除。',
  drawingReplaced: () => '你画的数据已被替换。',
};
