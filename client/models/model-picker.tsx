import { FileUp } from 'lucide-react';
import { type Asset, LARGEST_UPLOAD, MODEL_BUDGET, MOST_UPLOAD_TRIANGLES } from '#shared/protocol/assets';
import { megabytes } from '../net/assets-api';
import { Failure } from '../ui/states';
import { MODEL_FILES } from './dropped-files';
import { EarlierUploads } from './earlier-uploads';
import { ChooseFiles, UploadProgress } from './upload-controls';
import type { Uploading } from './use-upload';

export function ModelPicker({ uploading, onPick }: { uploading: Uploading; onPick(asset: Asset): void }) {
  const { sent, error, start, cancel } = uploading;
  return (
    <>
      <div className="model-drop stack">
        {sent === null ? (
          <>
            <strong>Drop a model here, or the folder that holds it</strong>
            <ChooseFiles
              label="Choose files"
              icon={<FileUp size={16} />}
              accept={MODEL_FILES.join()}
              multiple
              onChoose={start}
            />
          </>
        ) : (
          <UploadProgress sent={sent} onCancel={cancel} />
        )}
        <p className="quiet small">
          GLB, glTF with its side files, STL or OBJ, loose or zipped. Up to {megabytes(LARGEST_UPLOAD)} and{' '}
          {MOST_UPLOAD_TRIANGLES.toLocaleString('en')} triangles. It is cut down to{' '}
          {MODEL_BUDGET.triangles.toLocaleString('en')} triangles, and textures of {MODEL_BUDGET.textureSide} pixels a
          side.
        </p>
      </div>
      <Failure message={error} />
      {sent === null && <EarlierUploads kind="model" onPick={onPick} />}
    </>
  );
}
